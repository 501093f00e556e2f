// A branch whose condition has no term is left out of the graph.
#include "gcc/import/branches.h"

#include "gcc/common/statements.h"
#include "gcc/import/requests.h"

// Returns the definition of VALUE in BLOCK, looking through a conversion; or null.
static gimple *get_unconverted_definition(tree value, basic_block block) {
    if (TREE_CODE(value) != SSA_NAME || gimple_bb(SSA_NAME_DEF_STMT(value)) != block)
        return nullptr;
    gimple *definition = SSA_NAME_DEF_STMT(value);
    return gimple_assign_cast_p(definition)
               ? get_unconverted_definition(gimple_assign_rhs1(definition), block)
               : definition;
}

// Sets forwards_comparison on the edges into block ID, which ends in CONDITION.
static bool mark_forwarded_comparisons(ValueTranslator &values, BlockId id, gcond *condition) {
    auto *phi = safe_dyn_cast<gphi *>(
        get_unconverted_definition(gimple_cond_lhs(condition), gimple_bb(condition)));
    if (!phi || TREE_CODE(gimple_cond_rhs(condition)) != INTEGER_CST)
        return false;
    bool found = false;
    for (unsigned i = 0; i < gimple_phi_num_args(phi); i++) {
        edge e = gimple_phi_arg_edge(phi, i);
        auto *comparison = safe_dyn_cast<gassign *>(
            get_unconverted_definition(gimple_phi_arg_def(phi, i), e->src));
        if (comparison && single_succ_p(e->src) && !(e->flags & EDGE_COMPLEX) &&
            TREE_CODE_CLASS(gimple_assign_rhs_code(comparison)) == tcc_comparison)
            found = values.graph.edges[values.graph.blocks[id].in[i]].forwards_comparison = true;
    }
    return found;
}

static bool translate_condition(ValueTranslator &values, BlockId id, gcond *condition,
                                Branch &branch) {
    Graph *graph = &values.graph;
    ConditionOperands operands = split_condition(condition);
    if (operands.count)
        branch.operands = NEW(graph->arena, Test, operands.count);
    branch.operand_count = operands.count;
    branch.deciding_successor =
        (operands.code == BIT_AND_EXPR) == operands.is_negated ? TRUE_SUCCESSOR : FALSE_SUCCESSOR;
    for (unsigned i = 0; i < operands.count; i++) {
        const Term *operand =
            values.translate_comparison(operands.is_negated ? EQ_EXPR : NE_EXPR, operands.at[i],
                                        build_zero_cst(TREE_TYPE(operands.at[i])));
        branch.operands[i] = test_build_if(
            graph, operand ? operand : term_build_opaque(values.terms, 1, id, nullptr));
    }
    const Term *term = values.translate_comparison(
        gimple_cond_code(condition), gimple_cond_lhs(condition), gimple_cond_rhs(condition));
    if (!term)
        return false;
    branch.test = test_build_if(graph, term);
    branch.has_forwarded_comparison = mark_forwarded_comparisons(values, id, condition);
    basic_block block = values.map.blocks[id];
    branch.guards_unreachable = is_unreachable_block(EDGE_SUCC(block, 0)->dest) ||
                                is_unreachable_block(EDGE_SUCC(block, 1)->dest);
    return true;
}

static bool translate_switch(ValueTranslator &values, BlockId id, gswitch *statement,
                             Branch &branch) {
    Graph *graph = &values.graph;
    tree index = gimple_switch_index(statement);
    // The cases are converted as plain bit patterns.
    const Term *condition = get_representation(TREE_TYPE(index)) == Representation::INTEGER
                                ? values.translate(index)
                                : nullptr;
    if (!condition)
        return false;
    const Block &block = graph->blocks[id];
    hash_map<basic_block, uint32_t> successors(block.out_count * 2);
    for (uint32_t i = 0; i < block.out_count; i++)
        successors.put(values.map.edges[block.first_out + i]->dest, i);

    unsigned label_count = gimple_switch_num_labels(statement), count = 0;
    Case *cases = NEW(graph->arena, Case, label_count + 1);
    uint64_t mask = get_width_mask(condition->width);
    for (unsigned i = 1; i < label_count; i++) {
        tree label = gimple_switch_label(statement, i);
        tree low = CASE_LOW(label), high = CASE_HIGH(label) ? CASE_HIGH(label) : low;
        if (!int_fits_type_p(low, TREE_TYPE(index)) || !int_fits_type_p(high, TREE_TYPE(index)))
            return false;
        uint32_t successor = *successors.get(label_to_block(cfun, CASE_LABEL(label)));
        Interval interval = {TREE_INT_CST_LOW(low) & mask, TREE_INT_CST_LOW(high) & mask};
        if (interval.lo > interval.hi) { // from a negative to a nonnegative value
            cases[count++] = {{interval.lo, mask}, successor};
            interval.lo = 0;
        }
        cases[count++] = {interval, successor};
    }
    uint32_t default_successor = *successors.get(gimple_switch_default_bb(cfun, statement));
    branch.test =
        test_build_switch(graph, condition, cases, count, default_successor, block.out_count);
    return true;
}

static Branch *translate_branch(ValueTranslator &values, BlockId block, gimple *statement) {
    Branch *branch = NEW(values.graph.arena, Branch, 1);
    branch->is_requested = is_threading_requested(statement);
    if (auto *condition = dyn_cast<gcond *>(statement))
        return translate_condition(values, block, condition, *branch) ? branch : nullptr;
    if (auto *switch_statement = dyn_cast<gswitch *>(statement))
        return translate_switch(values, block, switch_statement, *branch) ? branch : nullptr;
    branch->test.kind = TEST_COMPUTED_GOTO;
    branch->test.condition = values.translate(gimple_goto_dest(statement));
    return branch->test.condition ? branch : nullptr;
}

void import_branches(ValueTranslator &values) {
    for (BlockId id = 1; id < values.graph.block_count; id++) {
        gimple *statement = get_branch_statement(values.map.blocks[id]);
        values.graph.blocks[id].branch =
            statement ? translate_branch(values, id, statement) : nullptr;
    }
}

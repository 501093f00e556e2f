// Branches and their operands, calls, and the bases of references.
#include "gcc/common/statements.h"

gimple *get_branch_statement(basic_block block) {
    if (EDGE_COUNT(block->succs) < 2)
        return nullptr;
    gimple *last = gsi_stmt(gsi_last_nondebug_bb(block));
    return last && (is_a<gcond *>(last) || is_a<gswitch *>(last) || is_a<ggoto *>(last)) ? last
                                                                                         : nullptr;
}

// Returns the definition of NAME if it applies CODE to two names whose live ranges may be extended.
static gassign *get_binary_definition(tree name, tree_code code) {
    auto *assign = dyn_cast<gassign *>(SSA_NAME_DEF_STMT(name));
    if (!assign || gimple_assign_rhs_code(assign) != code)
        return nullptr;
    for (tree operand : {gimple_assign_rhs1(assign), gimple_assign_rhs2(assign)})
        if (TREE_CODE(operand) != SSA_NAME || SSA_NAME_OCCURS_IN_ABNORMAL_PHI(operand))
            return nullptr;
    return assign;
}

ConditionOperands split_condition(gcond *condition) {
    ConditionOperands operands = {};
    tree name = gimple_cond_lhs(condition), constant = gimple_cond_rhs(condition);
    tree_code code = gimple_cond_code(condition);
    if (TREE_CODE(name) != SSA_NAME || TREE_CODE(TREE_TYPE(name)) != BOOLEAN_TYPE ||
        TYPE_PRECISION(TREE_TYPE(name)) != 1 || TREE_CODE(constant) != INTEGER_CST ||
        (code != EQ_EXPR && code != NE_EXPR))
        return operands;
    operands.code = get_binary_definition(name, BIT_AND_EXPR) ? BIT_AND_EXPR : BIT_IOR_EXPR;
    operands.is_negated = (code == EQ_EXPR) == integer_zerop(constant);
    operands.at[operands.count++] = name;
    for (unsigned i = 0; i < operands.count && operands.count < MAX_BRANCH_OPERANDS;) {
        if (gassign *assign = get_binary_definition(operands.at[i], operands.code)) {
            operands.at[i] = gimple_assign_rhs1(assign);
            operands.at[operands.count++] = gimple_assign_rhs2(assign);
        } else {
            i++;
        }
    }
    if (operands.count == 1)
        operands.count = 0;
    return operands;
}

std::optional<Comparison> get_comparison(gimple *statement) {
    if (auto *test = dyn_cast<gcond *>(statement))
        return Comparison{gimple_cond_code(test), gimple_cond_lhs(test), gimple_cond_rhs(test)};
    auto *assign = dyn_cast<gassign *>(statement);
    if (!assign || TREE_CODE_CLASS(gimple_assign_rhs_code(assign)) != tcc_comparison)
        return std::nullopt;
    return Comparison{gimple_assign_rhs_code(assign), gimple_assign_rhs1(assign),
                      gimple_assign_rhs2(assign)};
}

bool is_only_tested(tree name, bool follows_phis, int depth) {
    imm_use_iterator iterator;
    use_operand_p use;
    FOR_EACH_IMM_USE_FAST (use, iterator, name) {
        gimple *user = USE_STMT(use);
        if (is_gimple_debug(user) || is_a<gcond *>(user) || is_a<gswitch *>(user))
            continue;
        bool is_followed =
            is_a<gphi *>(user) ? follows_phis : is_gimple_assign(user) && !gimple_vuse(user);
        if (depth == 0 || !is_followed ||
            !is_only_tested(gimple_get_lhs(user), follows_phis, depth - 1))
            return false;
    }
    return true;
}

bool is_compile_time_query(gcall *call) {
    tree callee = gimple_call_fndecl(call);
    return callee && fndecl_built_in_p(callee, BUILT_IN_CONSTANT_P, BUILT_IN_OBJECT_SIZE,
                                       BUILT_IN_DYNAMIC_OBJECT_SIZE);
}

bool has_plain_layout(tree reference) {
    for (;; reference = TREE_OPERAND(reference, 0)) {
        tree_code code = TREE_CODE(reference);
        if (reverse_storage_order_for_component_p(reference) ||
            storage_order_barrier_p(reference) ||
            (code == COMPONENT_REF && TREE_OPERAND(reference, 2)) ||
            ((code == ARRAY_REF || code == ARRAY_RANGE_REF) &&
             (TREE_OPERAND(reference, 2) || TREE_OPERAND(reference, 3))))
            return false;
        if (!handled_component_p(reference))
            return true;
    }
}

bool is_read_only_object(tree object) {
    if (TREE_CODE(object) == STRING_CST)
        return true;
    return VAR_P(object) && TREE_READONLY(object) && is_global_var(object) &&
           !TREE_THIS_VOLATILE(object) && ctor_for_folding(object) != error_mark_node;
}

bool set_base_pointer(tree base, tree pointer) {
    if (TREE_CODE(pointer) == ADDR_EXPR) {
        poly_int64 offset;
        tree object = get_addr_base_and_unit_offset(TREE_OPERAND(pointer, 0), &offset);
        if (!object || !(DECL_P(object) || CONSTANT_CLASS_P(object)))
            return false;
        tree &base_offset = TREE_OPERAND(base, 1);
        base_offset = int_const_binop(PLUS_EXPR, base_offset,
                                      build_int_cst(TREE_TYPE(base_offset), offset), 0);
        pointer = build_fold_addr_expr(object);
    }
    TREE_OPERAND(base, 0) = pointer;
    MR_DEPENDENCE_CLIQUE(base) = MR_DEPENDENCE_BASE(base) = 0;
    return true;
}

double get_block_frequency(basic_block block) {
    profile_count entry = ENTRY_BLOCK_PTR_FOR_FN(cfun)->count;
    return block->count.initialized_p() && entry.nonzero_p()
               ? block->count.to_sreal_scale(entry).to_double()
               : 0;
}

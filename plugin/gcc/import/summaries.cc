// Sizes are those of estimate_num_insns.
#include "gcc/import/summaries.h"

#include "gcc/common/statements.h"
#include "gcc/import/warning_conditions.h"

extern "C" {
#include "core/support/params.h"
}

// A copy would change the result that GCC later computes for STATEMENT, or break its semantics.
static bool forbids_copies(gimple *statement) {
    if (auto *call = dyn_cast<gcall *>(statement)) {
        if (gimple_call_internal_p(call))
            return gimple_call_internal_unique_p(call);
        return gimple_call_flags(call) & ECF_RETURNS_TWICE || is_compile_time_query(call);
    }
    if (auto *assembly = dyn_cast<gasm *>(statement))
        return gimple_asm_nlabels(assembly) != 0;
    auto code = gimple_code(statement);
    return code == GIMPLE_EH_DISPATCH || code == GIMPLE_RESX || code == GIMPLE_TRANSACTION;
}

// Returns ERROR_MARK unless STATEMENT compares two float variables that may be NaN.
static tree_code get_float_comparison_code(gimple *statement) {
    std::optional<Comparison> comparison = get_comparison(statement);
    return comparison && TREE_CODE(comparison->left) == SSA_NAME &&
                   TREE_CODE(comparison->right) == SSA_NAME && HONOR_NANS(comparison->left)
               ? comparison->code
               : ERROR_MARK;
}

// Whether NAME may be an operand of a comparison such as `<`, itself or by way of a PHI.
static bool may_have_order_relation(tree name) {
    imm_use_iterator iterator;
    use_operand_p use;
    FOR_EACH_IMM_USE_FAST (use, iterator, name) {
        tree_code code = get_float_comparison_code(USE_STMT(use));
        if (is_a<gphi *>(USE_STMT(use)) ||
            (code != ERROR_MARK && code != EQ_EXPR && code != NE_EXPR))
            return true;
    }
    return is_a<gphi *>(SSA_NAME_DEF_STMT(name));
}

// GCC 16's relation oracle ignores NaNs: where `x < y` and `y < x` were both false, DOM can fold
// `x != y` to false. A copy of that comparison may be dominated by both, unlike the original.
static bool may_be_misfolded_in_copy(gimple *statement) {
    tree_code code = get_float_comparison_code(statement);
    if (code != EQ_EXPR && code != NE_EXPR)
        return false;
    ssa_op_iter iterator;
    tree operand;
    FOR_EACH_SSA_TREE_OPERAND (operand, statement, iterator, SSA_OP_USE)
        if (!may_have_order_relation(operand))
            return false;
    return true;
}

static bool is_diagnosed(tree function) {
    return lookup_attribute("error", DECL_ATTRIBUTES(function)) ||
           lookup_attribute("warning", DECL_ATTRIBUTES(function));
}

bool unit_has_diagnosed_function() {
    static bool is_cached, found;
    for (cgraph_node *node = is_cached ? nullptr : symtab->first_function(); node && !found;
         node = symtab->next_function(node))
        found = is_diagnosed(node->decl);
    is_cached = true;
    return found;
}

static void summarize_call(gcall *call, BlockSummary &summary) {
    tree callee = gimple_call_fndecl(call);
    bool is_simple =
        gimple_call_internal_p(call) ||
        (callee && fndecl_built_in_p(callee, BUILT_IN_NORMAL) && is_inexpensive_builtin(callee));
    bool is_const = gimple_call_flags(call) & ECF_CONST;
    // The vectorizer supports some calls: simple and const functions, and SIMD clones.
    summary.has_call |= !is_simple && !is_const &&
                        !(callee && lookup_attribute("omp declare simd", DECL_ATTRIBUTES(callee)));
    summary.has_const_call |= !is_simple && is_const;
    summary.calls_diagnosed_function |= callee && is_diagnosed(callee);
}

// Returns the size of STATEMENT and of the statements in its block that only it uses.
static int compute_exclusive_size(gimple *statement, int depth) {
    int size = estimate_num_insns(statement, &eni_size_weights);
    ssa_op_iter iterator;
    tree operand;
    FOR_EACH_SSA_TREE_OPERAND (operand, statement, iterator, SSA_OP_USE) {
        gimple *definition = SSA_NAME_DEF_STMT(operand);
        if (depth > 0 && gimple_bb(definition) == gimple_bb(statement) &&
            is_gimple_assign(definition) && !gimple_has_volatile_ops(definition) &&
            has_single_use(operand))
            size += compute_exclusive_size(definition, depth - 1);
    }
    return size;
}

BlockSummary summarize_block(const Graph &graph, const CfgMap &map, BlockId block) {
    BlockSummary summary = {};
    basic_block bb = map.blocks[block];
    // The target of a computed goto can be copied for its normal predecessors.
    summary.uncopyable = block == ENTRY_BLOCK_ID || bb_has_eh_pred(bb);
    for (edge e : bb->preds)
        summary.uncopyable |= e->flags & EDGE_ABNORMAL && !safe_is_a<ggoto *>(*gsi_last_bb(e->src));
    if (block == ENTRY_BLOCK_ID)
        return summary;
    for (gphi_iterator at = gsi_start_nonvirtual_phis(bb); !gsi_end_p(at);
         gsi_next_nonvirtual_phi(&at))
        summary.phi_count +=
            summary.phi_count > params.max_select_phis ||
            !is_only_tested(gimple_phi_result(at.phi()), true, params.max_use_depth);
    for (gimple_stmt_iterator at = gsi_start_nondebug_after_labels_bb(bb); !gsi_end_p(at);
         gsi_next_nondebug(&at)) {
        gimple *statement = gsi_stmt(at);
        summary.size += estimate_num_insns(statement, &eni_size_weights);
        summary.uncopyable |= may_be_misfolded_in_copy(statement);
        if (auto *assign = dyn_cast<gassign *>(statement)) {
            summary.has_side_effects =
                summary.has_side_effects ||
                (!gimple_clobber_p(assign) && (gimple_vuse(assign) || gimple_could_trap_p(assign)));
            continue;
        }
        summary.uncopyable |= forbids_copies(statement);
        summary.has_side_effects |= is_a<gcall *>(statement) || is_a<gasm *>(statement);
        if (auto *call = dyn_cast<gcall *>(statement)) {
            summarize_call(call, summary);
            summary.frees_used_pointer =
                summary.frees_used_pointer || frees_used_pointer(graph, map, call);
            summary.uncopyable |= gimple_call_internal_p(call) && !can_duplicate_block_p(bb);
        }
    }
    if (gimple *branch = get_branch_statement(bb)) {
        summary.branch_size = compute_exclusive_size(branch, params.max_branch_size_depth);
        summary.has_trapping_test = is_a<gcond *>(branch) && gimple_could_trap_p(branch);
    }
    return summary;
}

// After peeling, copy propagation folds the test, since both arguments of its PHI are equal.
#include "gcc/apply/loop_copy.h"

bool peel_first_iteration(class loop *loop) {
    // adjust_loop_info_after_peeling requires that the latch may run. GCC removes any other loop.
    if (max_loop_iterations_int(loop) == 0)
        return false;
    auto_sbitmap iterations_without_exit(2);
    bitmap_clear(iterations_without_exit);
    initialize_original_copy_tables();
    bool is_peeled = gimple_duplicate_loop_body_to_header_edge(loop, loop_preheader_edge(loop), 1,
                                                               iterations_without_exit, nullptr,
                                                               nullptr, DLTHE_FLAG_UPDATE_FREQ);
    free_original_copy_tables();
    if (is_peeled)
        adjust_loop_info_after_peeling(loop, 1, true);
    return is_peeled;
}

// Makes the test that ends BLOCK constant, and gives its whole count to the remaining arm.
static void decide_test(basic_block block, bool outcome) {
    auto *test = as_a<gcond *>(*gsi_last_bb(block));
    (outcome ? gimple_cond_make_true : gimple_cond_make_false)(test);
    update_stmt(test);
    for (edge e : block->succs) {
        bool is_taken = (e->flags & EDGE_TRUE_VALUE) ? outcome : !outcome;
        if (is_taken && single_pred_p(e->dest) && e->dest->count.nonzero_p())
            scale_dominated_blocks_in_loop(block->loop_father, e->dest, block->count,
                                           e->dest->count);
        if (is_taken && single_pred_p(e->dest))
            e->dest->count = block->count;
        e->probability = is_taken ? profile_probability::always() : profile_probability::never();
    }
}

// Whether TEST compares a constant with a value that says nothing about any other value.
static bool is_self_contained(gcond *test) {
    tree left = gimple_cond_lhs(test);
    return TREE_CODE(gimple_cond_rhs(test)) == INTEGER_CST &&
           (SSA_NAME_IS_DEFAULT_DEF(left) || gimple_assign_load_p(SSA_NAME_DEF_STMT(left)));
}

static vec<tree, va_gc> *build_asm_operand(const char *constraint, tree value) {
    tree text = build_string(strlen(constraint) + 1, constraint);
    vec<tree, va_gc> *operands = nullptr;
    vec_safe_push(operands, build_tree_list(build_tree_list(nullptr, text), value));
    return operands;
}

// Returns the condition of TEST for use before LOOP. Its operands may be invalid on executions that
// do not reach TEST, so an empty asm keeps GCC from inferring anything from the outcome.
static tree hoist_condition(class loop *loop, gcond *test) {
    tree_code code = gimple_cond_code(test);
    tree left = gimple_cond_lhs(test), right = unshare_expr(gimple_cond_rhs(test));
    if (is_self_contained(test))
        return build2(code, boolean_type_node, left, right);
    gimple_seq statements = nullptr;
    tree outcome = gimple_build(&statements, code, boolean_type_node, left, right);
    tree hidden_outcome = make_ssa_name(boolean_type_node);
    gasm *barrier = gimple_build_asm_vec("", build_asm_operand("0", outcome),
                                         build_asm_operand("=r", hidden_outcome), nullptr, nullptr);
    SSA_NAME_DEF_STMT(hidden_outcome) = barrier;
    gimple_seq_add_stmt(&statements, barrier);
    gsi_insert_seq_on_edge_immediate(loop_preheader_edge(loop), statements);
    return build2(NE_EXPR, boolean_type_node, hidden_outcome, boolean_false_node);
}

bool version_loop(class loop *loop, gcond *test) {
    basic_block block = gimple_bb(test);
    edge if_true, if_false;
    extract_true_false_edges_from_block(block, &if_true, &if_false);
    profile_probability probability = if_true->probability;
    tree condition = hoist_condition(loop, test);
    initialize_original_copy_tables();
    bool is_versioned = loop_version(loop, condition, nullptr, probability, probability.invert(),
                                     probability, probability.invert(), false);
    if (is_versioned) {
        decide_test(get_bb_copy(block), false);
        decide_test(block, true);
    }
    free_original_copy_tables();
    return is_versioned;
}

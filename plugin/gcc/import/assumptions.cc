// Imports the ranges that GCC infers from the execution of a statement: a pointer that is
// dereferenced or passed as a nonnull argument is not null, and [[assume]] holds.
#include "gcc/import/values.h"

extern "C" {
#include "core/support/params.h"
}

// Whether USER may lead to a comparison of its pointer operand with null.
static bool may_test_for_null(gimple *user) {
    if (auto *condition = dyn_cast<gcond *>(user))
        return integer_zerop(gimple_cond_rhs(condition));
    if (auto *assign = dyn_cast<gassign *>(user))
        return TREE_CODE_CLASS(gimple_assign_rhs_code(assign)) == tcc_comparison &&
               integer_zerop(gimple_assign_rhs2(assign));
    return is_a<gphi *>(user);
}

void ValueTranslator::import_inferred_range(tree name, const Term *term, gimple *user) {
    // On its exception edge, USER has not accessed memory.
    if (stmt_ends_bb_p(user))
        return;
    gimple_infer_range inferred(user);
    for (unsigned i = 0; i < inferred.num(); i++) {
        if (inferred.name(i) != name || inferred.range(i).undefined_p())
            continue;
        Range range = encoding.encode_range(TREE_TYPE(name), inferred.range(i));
        graph_add_assumption(&graph, map.get_id(user), term, &range);
    }
}

void ValueTranslator::import_assumptions(tree name, const Term *term) {
    bool is_nullable = POINTER_TYPE_P(TREE_TYPE(name)) && flag_delete_null_pointer_checks &&
                       !(term->size == 1 && term->set && term->set->intervals[0].lo);
    auto_vec<gimple *, 16> possible_accesses;
    bool is_tested = false;
    int remaining_uses = params.max_assumption_uses;
    imm_use_iterator iterator;
    use_operand_p use;
    FOR_EACH_IMM_USE_FAST (use, iterator, name) {
        gimple *user = USE_STMT(use);
        if (is_gimple_debug(user))
            continue;
        if (!remaining_uses--)
            break;
        if (gimple_call_internal_p(user, IFN_ASSUME))
            import_inferred_range(name, term, user);
        else if (is_nullable && may_test_for_null(user))
            is_tested = true;
        else if (is_nullable && gimple_vuse(user) &&
                 !graph_has_assumption(&graph, map.get_id(user), term))
            possible_accesses.safe_push(user);
    }
    for (unsigned i = 0; is_tested && i < possible_accesses.length(); i++)
        if (!graph_has_assumption(&graph, map.get_id(possible_accesses[i]), term))
            import_inferred_range(name, term, possible_accesses[i]);
}

// Finds first-iteration flags and invariant tests, asks the core about each, and applies and
// reports its decisions. A loop is copied at most once.
#include "gcc/loop_copy_pass.h"

#include "gcc/apply/boolean_loads.h"
#include "gcc/apply/loop_copy.h"
#include "gcc/common/statements.h"
#include "gcc/remarks.h"

extern "C" {
#include "core/planner/loop_copies.h"
}

namespace {

bool is_first_iteration_flag(class loop *loop, tree value) {
    auto *phi = TREE_CODE(value) == SSA_NAME ? dyn_cast<gphi *>(SSA_NAME_DEF_STMT(value)) : nullptr;
    return phi && gimple_bb(phi) == loop->header &&
           TREE_CODE(PHI_ARG_DEF_FROM_EDGE(phi, loop_latch_edge(loop))) == INTEGER_CST;
}

// Whether an invariant OPERAND can be read before its loop, even if the loop would not have read
// it.
bool is_hoistable(tree operand) {
    return TREE_CODE(operand) != SSA_NAME ||
           (!ssa_name_maybe_undef_p(operand) && !SSA_NAME_OCCURS_IN_ABNORMAL_PHI(operand));
}

std::optional<LoopCopyKind> classify_test(class loop *loop, gcond *test) {
    tree left = gimple_cond_lhs(test), right = gimple_cond_rhs(test);
    // A comparison of floats may raise an exception.
    if (TREE_CODE(left) != SSA_NAME ||
        !(INTEGRAL_TYPE_P(TREE_TYPE(left)) || POINTER_TYPE_P(TREE_TYPE(left))))
        return std::nullopt;
    if (is_first_iteration_flag(loop, left) && TREE_CODE(right) == INTEGER_CST)
        return LOOP_COPY_PEEL;
    // -funswitch-loops does the same, and its negation is a choice of the user.
    if (flag_unswitch_loops || OPTION_SET_P(flag_unswitch_loops) ||
        !expr_invariant_in_loop_p(loop, left) || !expr_invariant_in_loop_p(loop, right))
        return std::nullopt;
    return LOOP_COPY_VERSION;
}

LoopCopy describe_copy(class loop *loop, const basic_block *body, gcond *test, LoopCopyKind kind) {
    LoopCopy copy = {kind, int(tree_num_loop_insns(loop, &eni_size_weights)), false, false,
                     likely_max_loop_iterations_int(loop)};
    for (unsigned i = 0; i < loop->num_nodes; i++) {
        bool is_guarded = dominated_by_p(CDI_DOMINATORS, body[i], gimple_bb(test)) &&
                          !dominated_by_p(CDI_DOMINATORS, loop->latch, body[i]);
        for (gimple_stmt_iterator at = gsi_start_bb(body[i]); !gsi_end_p(at); gsi_next(&at)) {
            copy.has_call |= is_a<gasm *>(*at) || (is_gimple_call(*at) && gimple_vuse(*at));
            copy.guards_memory_access |= is_guarded && gimple_vuse(*at) && !gimple_clobber_p(*at);
        }
    }
    return copy;
}

class LoopCopyPass : public gimple_opt_pass {
  public:
    explicit LoopCopyPass(const Options &options)
        : gimple_opt_pass(GIMPLE_PASS_DATA, g), options(options) {}

    bool gate(function *) final { return is_threading_enabled(); }

    unsigned execute(function *) final {
        PassTimer timer;
        rewrite_widened_boolean_loads();
        copy_count = 0;
        has_marked_undefined = false;
        // A header, a latch, an arm and a join: smaller loops have no test but their exit.
        constexpr unsigned MIN_BLOCKS = 4;
        for (class loop *loop : loops_list(cfun, LI_ONLY_INNERMOST))
            if (loop->num_nodes >= MIN_BLOCKS && single_exit(loop) && !loop->unroll &&
                !loop->simduid && optimize_loop_for_speed_p(loop))
                copy_count += copy_loop(loop);
        return copy_count ? TODO_cleanup_cfg : 0;
    }

  private:
    const Options &options;
    int copy_count = 0; // in the current function
    bool has_marked_undefined = false;

    bool copy_loop(class loop *loop) {
        basic_block *body = get_loop_body(loop);
        bool is_copied = false;
        for (unsigned i = 0; i < loop->num_nodes && !is_copied; i++)
            if (auto *test = safe_dyn_cast<gcond *>(*gsi_last_bb(body[i]));
                test && body[i] != single_exit(loop)->src)
                is_copied = copy_for_test(loop, body, test);
        free(body);
        return is_copied;
    }

    bool can_hoist(gcond *test) {
        if (!has_marked_undefined)
            mark_ssa_maybe_undefs();
        has_marked_undefined = true;
        return is_hoistable(gimple_cond_lhs(test)) && is_hoistable(gimple_cond_rhs(test));
    }

    bool copy_for_test(class loop *loop, const basic_block *body, gcond *test) {
        std::optional<LoopCopyKind> kind = classify_test(loop, test);
        if (!kind)
            return false;
        LoopCopy copy = describe_copy(loop, body, test, *kind);
        Settings settings = get_function_settings(options, instances[INSTANCE_AFTER_VRP]);
        bool is_peel = kind == LOOP_COPY_PEEL;
        if (!should_copy_loop(&settings, &copy, copy_count) || !(is_peel || can_hoist(test)))
            return false;
        location_t location = find_end_location(gimple_bb(test));
        Thread thread = {
            NONE, false, NONE, loop->num_nodes, copy.size, 0, get_block_frequency(gimple_bb(test))};
        bool is_copied = false;
        run_without_dump([&] {
            is_copied = is_peel ? peel_first_iteration(loop) : version_loop(loop, test);
            update_ssa(TODO_update_ssa);
        });
        if (!is_copied)
            return false;
        free_numbers_of_iterations_estimates(cfun);
        scev_reset();
        has_marked_undefined = false;
        print_thread_remark(location, ++unit_thread_count,
                            is_peel ? "if decided by peeling the first iteration"
                                    : "if decided by versioning the loop",
                            thread);
        return true;
    }
};

} // namespace

opt_pass *make_loop_copy_pass(const Options &options) { return new LoopCopyPass(options); }

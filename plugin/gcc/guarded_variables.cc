// GCC's predicate analysis follows few paths, so it may miss a guard once the blocks around it have
// been copied. It is therefore run before they are. No statement changes.
#include "gcc/guarded_variables.h"

#include "gcc/common/undefined_values.h"
#include "gcc/remarks.h"

namespace {

class GuardAnalysis : uninit_analysis::func_t {
  public:
    explicit GuardAnalysis(const UndefinedValues &undefined) : undefined(undefined) {
        auto_vec<tree> worklist;
        for (tree name : undefined.names)
            if (has_unguarded_use(name, nullptr))
                add_exposed(name, worklist);
        while (!worklist.is_empty()) {
            auto *phi = dyn_cast<gphi *>(SSA_NAME_DEF_STMT(worklist.pop()));
            for (unsigned i = 0; phi && i < gimple_phi_num_args(phi); i++)
                if (tree argument = gimple_phi_arg_def(phi, i); undefined.contains(argument) &&
                                                                !is_exposed(argument) &&
                                                                has_unguarded_use(argument, phi))
                    add_exposed(argument, worklist);
        }
    }

    // Whether an uninitialized value may reach a statement by way of NAME.
    bool is_exposed(tree name) { return bitmap_bit_p(exposed, int(SSA_NAME_VERSION(name))); }

  private:
    const UndefinedValues &undefined;
    auto_bitmap exposed;

    void add_exposed(tree name, vec<tree> &worklist) {
        bitmap_set_bit(exposed, int(SSA_NAME_VERSION(name)));
        worklist.safe_push(name);
    }

    phi_arg_set_t phi_arg_set(gphi *phi) final {
        phi_arg_set_t arguments = 0;
        for (unsigned i = 0; i < MIN(gimple_phi_num_args(phi), max_phi_args); i++)
            arguments |= phi_arg_set_t(undefined.contains(gimple_phi_arg_def(phi, i))) << i;
        return arguments;
    }

    // GCC's analysis can take a real use for guarded if the value comes from an earlier iteration,
    // or if it passes through two PHIs and the second is beside a flag.
    bool is_reliable(gphi *phi) const {
        bool is_second_phi = false, has_flag = false;
        for (edge e : gimple_bb(phi)->preds) {
            if (e->flags & EDGE_DFS_BACK)
                return false;
            tree argument = PHI_ARG_DEF_FROM_EDGE(phi, e);
            is_second_phi |=
                undefined.contains(argument) && is_a<gphi *>(SSA_NAME_DEF_STMT(argument));
            for (gphi_iterator at = gsi_start_phis(e->dest); !gsi_end_p(at); gsi_next(&at))
                has_flag |= TREE_CODE(PHI_ARG_DEF_FROM_EDGE(at.phi(), e)) == INTEGER_CST;
        }
        return !(is_second_phi && has_flag);
    }

    // Examines the uses of NAME in USER_PHI or, if that is null, those in statements.
    bool has_unguarded_use(tree name, gphi *user_phi) {
        auto *definition = dyn_cast<gphi *>(SSA_NAME_DEF_STMT(name));
        bool can_analyze = definition && gimple_phi_num_args(definition) <= max_phi_args &&
                           is_reliable(definition);
        uninit_analysis predicates(*this);
        imm_use_iterator iterator;
        use_operand_p use;
        bool is_unguarded = false;
        FOR_EACH_IMM_USE_FAST (use, iterator, name) {
            gimple *user = USE_STMT(use);
            if (is_unguarded || is_gimple_debug(user) || dyn_cast<gphi *>(user) != user_phi)
                continue;
            edge incoming =
                user_phi ? gimple_phi_arg_edge(user_phi, PHI_ARG_INDEX_FROM_USE(use)) : nullptr;
            // The predicates describe one iteration.
            is_unguarded =
                !can_analyze || (incoming && incoming->flags & EDGE_DFS_BACK) ||
                !predicates.is_use_guarded(user, incoming ? incoming->src : gimple_bb(user),
                                           definition, phi_arg_set(definition));
        }
        return is_unguarded;
    }
};

void suppress_guarded(const UndefinedValues &undefined) {
    GuardAnalysis analysis(undefined);
    hash_set<tree> exposed_variables;
    for (tree name : undefined.names)
        if (SSA_NAME_VAR(name) && analysis.is_exposed(name))
            exposed_variables.add(SSA_NAME_VAR(name));
    for (tree name : undefined.names) {
        if (is_a<gphi *>(SSA_NAME_DEF_STMT(name)) || analysis.is_exposed(name) ||
            has_zero_uses(name))
            continue;
        // The result of .DEFERRED_INIT may have no variable.
        if (!SSA_NAME_VAR(name))
            suppress_warning(SSA_NAME_DEF_STMT(name), OPT_Wmaybe_uninitialized);
        else if (!exposed_variables.contains(SSA_NAME_VAR(name)))
            suppress_warning(SSA_NAME_VAR(name), OPT_Wmaybe_uninitialized);
    }
}

} // namespace

void mark_guarded_variables() {
    if (!warn_maybe_uninitialized)
        return;
    UndefinedValues undefined;
    if (undefined.names.is_empty() || !is_a<gphi *>(SSA_NAME_DEF_STMT(undefined.names.last())))
        return;
    calculate_dominance_info(CDI_DOMINATORS);
    calculate_dominance_info(CDI_POST_DOMINATORS);
    mark_dfs_back_edges();
    start_recording_case_labels();
    run_without_dump([&] { suppress_guarded(undefined); });
    end_recording_case_labels();
    free_dominance_info(CDI_POST_DOMINATORS);
}

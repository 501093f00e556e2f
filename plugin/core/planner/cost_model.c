/* The formulas of the cost model. Their coefficients are in params.def. */
#include "core/planner/cost_model.h"

#include "core/support/arena.h"
#include "core/support/assertions.h"
#include "core/support/params.h"

static double estimate_own_branches_saved(const BranchFeatures *branch) {
    switch (branch->kind) {
    case BRANCH_IF:
        return 1 + params.statement_benefit * branch->dead_size;
    case BRANCH_SELECT:
        return params.select_benefit;
    case BRANCH_OPERAND:
        return params.operand_benefit;
    case BRANCH_MULTIWAY:
        return params.switch_benefit +
               (branch->is_in_loop ? params.state_benefit * branch->successor_count : 0);
    }
    JT_UNREACHABLE("branch kind %d has no benefit", branch->kind);
}

double estimate_branches_saved(const BranchFeatures *branch) {
    return estimate_own_branches_saved(branch) +
           (branch->frequency > 0 ? branch->equivalent_frequency / branch->frequency : 0);
}

double estimate_unit_benefit(const BranchFeatures *branch) {
    return estimate_branches_saved(branch) * MAX(branch->hotness, params.min_frequency) /
           MAX(branch->frequency, params.min_frequency);
}

Estimate evaluate_candidate(const CandidateFeatures *candidate, double cost_per_instruction) {
    return (Estimate){.benefit =
                          candidate->decided_frequency * estimate_unit_benefit(&candidate->branch),
                      .cost = cost_per_instruction * candidate->growth};
}

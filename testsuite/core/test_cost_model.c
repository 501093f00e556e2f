/* The formulas of the cost model, with coefficients that make every result exact. */
#include "core/planner/cost_model.h"
#include "core/support/params.h"
#include "harness.h"

#define EXPECT_EQUAL(actual, expected)                                                             \
    EXPECT((actual) == (expected), "line %d: got %g, expected %g", __LINE__, actual,               \
           (double)(expected))

static void set_coefficients(void) {
    params.statement_benefit = 0.25;
    params.select_benefit = 0.5;
    params.operand_benefit = 0.75;
    params.switch_benefit = 6;
    params.state_benefit = 1.5;
    params.min_frequency = 1.0 / 1024;
}

static void check_branches_saved(void) {
    static const struct {
        BranchFeatures branch;
        double expected;
    } examples[] = {
        {{.kind = BRANCH_IF}, 1},
        {{.kind = BRANCH_IF, .is_in_loop = true, .successor_count = 2}, 1},
        {{.kind = BRANCH_IF, .dead_size = 8}, 3},
        {{.kind = BRANCH_SELECT, .dead_size = 8}, 0.5},
        {{.kind = BRANCH_OPERAND, .dead_size = 8}, 0.75},
        {{.kind = BRANCH_MULTIWAY, .successor_count = 4}, 6},
        {{.kind = BRANCH_MULTIWAY, .successor_count = 4, .is_in_loop = true}, 12},
        {{.kind = BRANCH_IF, .frequency = 4, .equivalent_frequency = 2}, 1.5},
        {{.kind = BRANCH_IF, .frequency = 0, .equivalent_frequency = 2}, 1},
    };
    for (unsigned i = 0; i < COUNT_OF(examples); i++) {
        double actual = estimate_branches_saved(&examples[i].branch);
        EXPECT(actual == examples[i].expected, "example %u: got %g, expected %g", i, actual,
               examples[i].expected);
    }
}

static double compute_unit_benefit(double frequency, double hotness) {
    return estimate_unit_benefit(
        &(BranchFeatures){.kind = BRANCH_SELECT, .frequency = frequency, .hotness = hotness});
}

static void check_unit_benefit(void) {
    EXPECT_EQUAL(compute_unit_benefit(2, 16), 4);
    EXPECT_EQUAL(compute_unit_benefit(0, 1), 512);
    EXPECT_EQUAL(compute_unit_benefit(1, 0), 1.0 / 2048);
    EXPECT_EQUAL(compute_unit_benefit(0, 0), 0.5);
}

static void check_estimates(void) {
    CandidateFeatures candidate = {.branch = {.kind = BRANCH_IF, .frequency = 2, .hotness = 16},
                                   .decided_frequency = 0.5,
                                   .growth = 12};
    EXPECT_EQUAL(evaluate_candidate(&candidate, 0.25).benefit, 4);
    EXPECT_EQUAL(evaluate_candidate(&candidate, 0.25).cost, 3);
    EXPECT_EQUAL(evaluate_candidate(&candidate, PROHIBITIVE_COST).benefit, 4);
    EXPECT_EQUAL(evaluate_candidate(&candidate, PROHIBITIVE_COST).cost, 12 * PROHIBITIVE_COST);
    candidate.growth = 0;
    EXPECT_EQUAL(evaluate_candidate(&candidate, PROHIBITIVE_COST).cost, 0);
    candidate.growth = -4;
    EXPECT_EQUAL(evaluate_candidate(&candidate, 0.25).cost, -1);
    candidate.decided_frequency = 0;
    EXPECT_EQUAL(evaluate_candidate(&candidate, 0.25).benefit, 0);
}

int main(void) {
    set_coefficients();
    check_branches_saved();
    harness_report("cost model: branches saved for each kind of branch");
    check_unit_benefit();
    harness_report("cost model: unit benefit scales with hotness and is finite at frequency 0");
    check_estimates();
    harness_report("cost model: benefit is linear in decided frequency, and cost in growth");
    return harness_get_exit_status();
}

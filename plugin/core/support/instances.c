/* The table of instances. */
#include "core/support/instances.h"

#include "core/support/params.h"

const Instance instances[INSTANCE_COUNT] = {
    [INSTANCE_EARLY] = {1, "early", "ethread", 1, &params.early_step_limit,
                        .precedes_inlining = true, .precedes_loop_optimizers = true,
                        .has_short_search = true},
    [INSTANCE_BEFORE_LOOPS] = {2, "before_loops", "threadfull", 1, &params.before_loops_step_limit,
                               .precedes_loop_optimizers = true},
    [INSTANCE_AFTER_VRP] = {5, "after_vrp", "thread", 1, &params.after_vrp_step_limit,
                            .has_short_search = true, .fuses_comparisons = true,
                            .precedes_loop_optimizers = true},
    [INSTANCE_LATE] = {3, "late", "switchlower", 1, &params.late_step_limit,
                       .may_reshape_loops = true},
    [INSTANCE_FINAL] = {4, "final", "threadfull", 2, &params.final_step_limit,
                        .fuses_comparisons = true, .is_last = true},
};

/* An independent verifier of a finished plan. It shares no logic with the search, the solver or
   the loop legality check. */
#ifndef JT_CHECKER_H
#define JT_CHECKER_H

#include "core/planner/plan.h"
#include "core/support/settings.h"

/* Returns a description of the first error in PLAN, or null. The work is limited to a multiple
   of the plan's size, so null does not prove correctness. This reads PHI arguments from the
   graph's source, so it must run before PLAN is applied. */
[[nodiscard]] const char *plan_check(const Plan *plan, const Settings *settings);

#endif

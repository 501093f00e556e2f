/* Finds threads that would make GCC warn about a path that the program may never take. */
#ifndef JT_FALSE_WARNINGS_H
#define JT_FALSE_WARNINGS_H

#include "core/analysis/conditions.h"
#include "core/planner/plan.h"

/* Sets CAUSES_WARNING for each block that has a warning condition which always holds in one of its
   versions in the finished PLAN, but not in all. Returns whether it set any. */
[[nodiscard]] bool find_false_warnings(const Plan *plan, const ConditionIndex *conditions,
                                       bool *causes_warning);

/* Whether deciding the branch of BLOCK could make a call to free dominate a use of its pointer. */
[[nodiscard]] bool may_cause_use_after_free_warning(Graph *graph, BlockId block);

#endif

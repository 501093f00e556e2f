/* The search for an execution that contradicts a decision of a plan. */
#ifndef JT_COUNTEREXAMPLE_H
#define JT_COUNTEREXAMPLE_H

#include "core/planner/plan.h"

/* Returns a version of PLAN whose decision some execution contradicts, or NONE. PLAN must be
   structurally valid. */
[[nodiscard]] VersionId find_counterexample(const Plan *plan);

#endif

/* The path-range solver: computes the outcome of a test from the constraints at one point. */
#ifndef JT_SOLVER_H
#define JT_SOLVER_H

#include "core/analysis/conditions.h"
#include "core/analysis/outcome.h"
#include "core/analysis/query.h"

/* Returns the outcome of TEST for the condition of QUERY. It uses the constraints of QUERY,
   EDGE_CONSTRAINT if that has a term, and the conditions that dominate BLOCK. */
[[nodiscard]] Outcome solver_compute_outcome(const ConditionIndex *conditions, const Test *test,
                                             const Query *query, Constraint edge_constraint,
                                             BlockId block);

/* For a switch with an unknown outcome: returns whether its index has exactly two values with
   different successors under the same constraints, and if so sets *RESULT. */
[[nodiscard]] bool solver_find_two_way_switch(const ConditionIndex *conditions, const Test *test,
                                              const Query *query, Constraint edge_constraint,
                                              BlockId block, TwoWaySwitch *result);

#endif

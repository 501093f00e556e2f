/* Interprets a graph and its plan, with seeded random values for the opaque leaves. */
#ifndef JT_INTERPRET_H
#define JT_INTERPRET_H

#include "core/planner/plan.h"

typedef struct {
    unsigned long before, after;
} TestCounts;

/* Runs PLAN and its graph with each of RUNS seeds, and adds the tests executed to *TESTS. Returns
   null, or a description of the difference. A run ends at its first undefined operation or
   violated assumption. */
const char *compare_executions(const Plan *plan, unsigned runs, TestCounts *tests);

#endif

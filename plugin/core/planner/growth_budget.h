/* The limit on the size that threads may add to one function. */
#ifndef JT_GROWTH_BUDGET_H
#define JT_GROWTH_BUDGET_H

#include "core/planner/report.h"

typedef struct {
    Graph *graph;
    const Settings *settings;
    int function_size; /* 0 until it is needed */
} GrowthBudget;

/* Whether THREAD fits in BUDGET after the function has grown by SPENT. */
[[nodiscard]] bool growth_budget_allows(GrowthBudget *budget, const Thread *thread, Growth spent);

#endif

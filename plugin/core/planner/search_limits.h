/* Which branches an instance searches from, and how far. */
#ifndef JT_SEARCH_LIMITS_H
#define JT_SEARCH_LIMITS_H

#include "core/planner/loop_legality.h"

typedef struct {
    Graph *graph;
    const Settings *settings;
    const LoopLegality *legality;
    const float *test_frequencies; /* see compute_test_frequencies; null until it is needed */
} SearchPolicy;

[[nodiscard]] bool should_search(const SearchPolicy *policy, BlockId block);

/* Returns the limits for a search from TEST, which is that of TARGET. */
[[nodiscard]] SearchLimits compute_search_limits(SearchPolicy *policy, Target target,
                                                 const Test *test);

#endif

/* Comparing growth with a percentage of the function's original size. */
#include "core/planner/growth_budget.h"

#include "core/support/params.h"

static bool is_within_percent(GrowthBudget *budget, int growth, int64_t percent) {
    if (growth <= params.min_budget_size * percent / 100)
        return true;
    if (!budget->function_size)
        for (BlockId id = 0; id < budget->graph->block_count; id++)
            budget->function_size += graph_get_summary(budget->graph, id)->size;
    int original_size = budget->function_size - MAX(budget->settings->previous_growth.total, 0);
    return growth <= original_size * percent / 100;
}

bool growth_budget_allows(GrowthBudget *budget, const Thread *thread, Growth spent) {
    const Settings *settings = budget->settings;
    int total = spent.total + thread->growth;
    if (settings->max_growth)
        return is_within_percent(budget, total,
                                 total > params.max_growth_size ? (int)DEFAULT_GROWTH_PERCENT
                                                                : params.max_growth_percent);
    int64_t percent = MIN((int64_t)settings->growth_percent, params.max_growth_percent);
    return (block_is_in_cycle(&budget->graph->blocks[thread->branch]) ||
            is_within_percent(budget, spent.acyclic + thread->growth,
                              percent / params.acyclic_growth_divisor)) &&
           is_within_percent(budget, total, percent);
}

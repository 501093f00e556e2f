/* The cost model for range checks and for copies of a dispatch. */
#include "core/planner/dispatch.h"

#include "core/planner/hotness.h"
#include "core/planner/profitability.h"
#include "core/support/params.h"

bool should_remove_range_check(const Graph *graph, const Settings *settings, BlockId block,
                               uint64_t added_entries) {
    if (added_entries > (uint64_t)params.max_added_table_entries)
        return false;
    double hotness = graph->blocks[block].cold ? 0 : get_block_hotness(graph, settings, block);
    return hotness >=
           get_cost_per_instruction(settings) * params.table_entry_size * (double)added_entries;
}

bool should_copy_dispatch(const Settings *settings, const DispatchJump *jump, int spent,
                          int function_size) {
    if (settings->for_size || jump->dispatch_size > params.max_dispatch_size)
        return false;
    if (settings->max_growth)
        return true;
    int64_t percent = MIN((int64_t)settings->growth_percent, params.dispatch_growth_percent);
    /* A copy is profitable if JUMP runs about as often as the average handler. */
    return jump->successor_count >= (uint32_t)params.min_dispatch_successors &&
           jump->dispatch_frequency >= params.full_hotness_frequency &&
           jump->jump_frequency * jump->successor_count >=
               params.min_dispatch_share * jump->dispatch_frequency &&
           spent + jump->dispatch_size <=
               MAX(function_size, params.min_budget_size) * percent / 100;
}

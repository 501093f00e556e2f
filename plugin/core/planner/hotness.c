/* Deriving hotness and error blocks from GCC's profile. */
#include "core/planner/hotness.h"

#include "core/support/params.h"

#include <math.h>

double get_function_hotness(FunctionFrequency frequency, double relative_call_count) {
    if (relative_call_count > 0)
        return MIN(params.max_function_hotness, params.measured_hotness * relative_call_count);
    return frequency == FUNCTION_HOT             ? params.hot_function_hotness
           : frequency == FUNCTION_EXECUTED_ONCE ? params.executed_once_hotness
                                                 : 1;
}

/* Estimated frequencies rank loops poorly and fall too fast along a chain of tests. So all loops
   count about the same, and a block counts by the square root of its frequency per iteration. */
double get_block_hotness(const Graph *graph, const Settings *settings, BlockId id) {
    const Block *block = &graph->blocks[id];
    if (settings->has_measured_profile)
        return block->frequency * settings->hotness;
    double header_frequency = block->loop == NO_LOOP && block->is_in_irreducible_region
                                  ? graph->irreducible_frequency
                                  : graph->blocks[graph->loops[block->loop].header].frequency;
    double hotness = header_frequency > 0 ? sqrt(MIN(block->frequency / header_frequency, 1)) : 0;
    if (block_is_in_cycle(block))
        hotness *= params.loop_hotness *
                   sqrt(sqrt(MIN(header_frequency / params.full_hotness_frequency, 1)));
    return hotness * settings->hotness;
}

const bool *find_error_blocks(const Graph *graph, bool has_measured_profile) {
    bool *error_blocks = NEW(graph->arena, bool, graph->block_count);
    for (BlockId id = 1; id < graph->block_count; id++) {
        const Block *block = &graph->blocks[id];
        bool is_error = !has_measured_profile;
        for (uint32_t i = 0; is_error && i < block->in_count; i++) {
            const Edge *edge = &graph->edges[block->in[i]];
            /* The exit edge of a long loop is unlikely too, but its destination is not rare. */
            bool is_unlikely = edge->probability < params.error_probability &&
                               graph->blocks[edge->from].out_count == 2 &&
                               block->frequency < params.error_probability;
            is_error =
                edge->from >= id || error_blocks[edge->from] || edge->exceptional || is_unlikely;
        }
        error_blocks[id] = is_error || block->cold;
    }
    return error_blocks;
}

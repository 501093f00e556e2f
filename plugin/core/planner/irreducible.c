/* Marking irreducible regions, and repairing their estimated frequencies. */
#include "core/planner/irreducible.h"

#include "core/support/params.h"

/* Marks the blocks from FIRST on that reach LAST. */
static void mark_region(Graph *graph, BlockId first, BlockId last, BlockId *stack) {
    if (graph->blocks[last].is_in_irreducible_region)
        return;
    graph->blocks[last].is_in_irreducible_region = true;
    stack[0] = last;
    for (uint32_t count = 1; count;) {
        const Block *block = &graph->blocks[stack[--count]];
        for (uint32_t i = 0; i < block->in_count; i++) {
            BlockId from = graph->edges[block->in[i]].from;
            if (from >= first && !graph->blocks[from].is_in_irreducible_region) {
                graph->blocks[from].is_in_irreducible_region = true;
                stack[count++] = from;
            }
        }
    }
}

static void mark_regions(Graph *graph) {
    BlockId *stack = NEW(graph->arena, BlockId, graph->block_count);
    for (BlockId id = 1; id < graph->block_count; id++)
        for (uint32_t i = 0; i < graph->blocks[id].in_count; i++) {
            const Edge *edge = &graph->edges[graph->blocks[id].in[i]];
            if (edge->from >= id && !graph_is_back_edge(graph, edge))
                mark_region(graph, id, edge->from, stack);
        }
}

static bool has_lost_flow(const Graph *graph) {
    for (BlockId id = 1; id < graph->block_count; id++) {
        const Block *block = &graph->blocks[id];
        if (block->is_in_irreducible_region &&
            graph_compute_inflow(graph, id) >
                block->frequency * params.lost_flow_ratio + params.cold_frequency)
            return true;
    }
    return false;
}

/* Gauss-Seidel iteration. It starts from GCC's estimate, which is right for natural loops. */
static void repair_frequencies(Graph *graph) {
    for (int iteration = 0; iteration < params.frequency_repair_iterations; iteration++)
        for (BlockId id = 1; id < graph->block_count; id++) {
            Block *block = &graph->blocks[id];
            block->frequency = (float)graph_compute_inflow(graph, id);
            block->cold &= block->frequency == 0;
        }
    graph->has_repaired_frequencies = true;
}

void analyze_irreducible_regions(Graph *graph, bool repairs_frequencies) {
    if (!graph->irreducible)
        return;
    mark_regions(graph);
    if (repairs_frequencies && has_lost_flow(graph))
        repair_frequencies(graph);
    for (const Block *block = graph->blocks; block < graph->blocks + graph->block_count; block++)
        if (block->is_in_irreducible_region && block->loop == NO_LOOP)
            graph->irreducible_frequency = MAX(graph->irreducible_frequency, block->frequency);
}

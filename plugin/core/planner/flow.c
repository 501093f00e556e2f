/* Propagating frequencies through a candidate in reverse postorder. */
#include "core/planner/flow.h"

#include "core/support/params.h"

/* Added to each flow, so that the size of a path with an estimated frequency of 0 still counts. */
constexpr double EPSILON = 1e-9;

static void propagate_frequency(Flow *flow, const CandidateGraph *graph,
                                const CandidateBlock *block, double frequency,
                                bool only_back_edges) {
    FOR_EACH_CANDIDATE_EDGE (edge, graph, block) {
        const CandidateBlock *to = candidate_get_destination(graph, edge);
        if (to && (!only_back_edges || to->block <= block->block))
            flow->at[to->id].inflow += frequency * edge->original.probability + EPSILON;
    }
}

/* Distributes the frequency of the original at index FIRST of the order over it and its copies, in
   proportion to their inflows. Since the sum is fixed, a cycle converges in a few iterations.
   Returns the index of the next original. */
static uint32_t distribute_frequency(Flow *flow, const CandidateGraph *graph,
                                     const Liveness *liveness, uint32_t first) {
    const CandidateBlock *original = candidate_get_ordered_block(graph, first);
    if (original->external_edge_count)
        flow->at[original->id].inflow += MAX(original->external_frequency, EPSILON);
    uint32_t end = first;
    double total = 0;
    for (; end < graph->order.count; end++) {
        const CandidateBlock *block = candidate_get_ordered_block(graph, end);
        if (block->original != original->id)
            break;
        BlockFlow *own = &flow->at[block->id];
        total += own->frequency = liveness_is_live(liveness, block) ? own->inflow + EPSILON : 0;
        own->inflow = 0;
    }
    double frequency = graph->plan->versions.at[original->version].frequency;
    for (uint32_t index = first; index < end; index++) {
        const CandidateBlock *block = candidate_get_ordered_block(graph, index);
        if (!liveness_is_live(liveness, block))
            continue;
        flow->at[block->id].frequency *= MAX(frequency, EPSILON) / total;
        propagate_frequency(flow, graph, block, flow_get_frequency(flow, block), false);
    }
    return end;
}

void flow_update(Flow *flow, const CandidateGraph *graph, const Liveness *liveness) {
    RESIZE_TO_BLOCKS(*flow, graph);
    FOR_EACH_CANDIDATE_BLOCK (block, graph)
        flow->at[block->id] = (BlockFlow){};
    FOR_EACH_CANDIDATE_BLOCK (block, graph)
        if (graph->is_cyclic && liveness_is_live(liveness, block))
            propagate_frequency(flow, graph, block,
                                graph->plan->versions.at[block->version].frequency /
                                    liveness_count_instances(liveness, block),
                                true);
    for (int remaining = graph->is_cyclic ? params.flow_iterations : 1; remaining > 0; remaining--)
        for (uint32_t index = 0; index < graph->order.count;)
            index = distribute_frequency(flow, graph, liveness, index);
}

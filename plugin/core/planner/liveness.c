/* Reachability from the edges that enter a candidate. */
#include "core/planner/liveness.h"

static void mark_live(Liveness *liveness, const CandidateBlock *block) {
    if (!block || liveness_is_live(liveness, block))
        return;
    liveness->blocks.at[block->id].is_live = true;
    liveness->blocks.at[block->original].live_count++;
    liveness->worklist.at[liveness->worklist.count++] = block->id;
}

bool liveness_update(Liveness *liveness, const CandidateGraph *graph) {
    RESIZE_TO_BLOCKS(liveness->blocks, graph);
    RESIZE_TO_BLOCKS(liveness->worklist, graph);
    liveness->worklist.count = 0;
    FOR_EACH_CANDIDATE_BLOCK (block, graph)
        liveness->blocks.at[block->id] = (BlockLiveness){};
    FOR_EACH_CANDIDATE_BLOCK (block, graph)
        if (block->external_edge_count)
            mark_live(liveness, block);
    bool has_decided_block = false;
    for (uint32_t i = 0; i < liveness->worklist.count; i++) {
        const CandidateBlock *block = &graph->blocks.at[liveness->worklist.at[i]];
        has_decided_block |= candidate_is_decided(graph, block);
        FOR_EACH_CANDIDATE_EDGE (edge, graph, block)
            mark_live(liveness, candidate_get_destination(graph, edge));
    }
    return has_decided_block;
}

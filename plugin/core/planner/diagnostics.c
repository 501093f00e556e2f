/* Finding possible diagnostics in the blocks that a branch controls. */
#include "core/planner/diagnostics.h"

#include "core/support/params.h"

static bool find_guarded_diagnostic(Graph *graph, BlockId id, bool includes_undefined, int depth) {
    const Block *block = &graph->blocks[id];
    if (includes_undefined && block->selects_undefined)
        return true;
    for (uint32_t i = 0; depth > 0 && block->out_count <= 2 && i < block->out_count; i++) {
        BlockId next = graph->edges[block->first_out + i].to;
        bool is_only_entry = graph->blocks[next].in_count == 1 ||
                             (graph_is_header(graph, next) && graph->blocks[next].dominator == id);
        if (is_only_entry && ((includes_undefined && graph->blocks[next].uses_undefined) ||
                              (graph->has_diagnosed_function &&
                               graph_get_summary(graph, next)->calls_diagnosed_function) ||
                              find_guarded_diagnostic(graph, next, includes_undefined, depth - 1)))
            return true;
    }
    return false;
}

bool guards_diagnostic(Graph *graph, BlockId block) {
    return find_guarded_diagnostic(graph, block, true, params.max_diagnostic_depth);
}

bool is_required_for_diagnostics(const CandidateGraph *candidate) {
    Graph *graph = candidate->plan->graph;
    bool splits_undefined_phi = false;
    FOR_EACH_CANDIDATE_BLOCK (block, candidate)
        splits_undefined_phi |=
            candidate_is_copy(block) && graph->blocks[block->block].merges_undefined;
    return find_guarded_diagnostic(graph, candidate->target.block, splits_undefined_phi,
                                   params.max_diagnostic_depth);
}

/* Recognizing selects, and keeping their arms together in a candidate. */
#include "core/planner/selects.h"

#include "core/support/params.h"

#include <math.h>

/* Returns the destination of EDGE or, if that is a small arm without side effects, its successor.
 */
static BlockId skip_select_arm(Graph *graph, const Edge *edge) {
    const Block *arm = &graph->blocks[edge->to];
    if (arm->in_count != 1 || arm->out_count != 1)
        return edge->to;
    const BlockSummary *summary = graph_get_summary(graph, edge->to);
    return summary->has_side_effects || summary->size > params.max_select_arm_size
               ? edge->to
               : graph->edges[arm->first_out].to;
}

bool is_select(Graph *graph, BlockId id) {
    const Block *block = &graph->blocks[id];
    if (!block->branch || block->branch->test.kind != TEST_IF)
        return false;
    const Edge *edges = &graph->edges[block->first_out];
    BlockId join = skip_select_arm(graph, &edges[0]);
    if (join != skip_select_arm(graph, &edges[1]))
        return false;
    int phi_count = graph_get_summary(graph, join)->phi_count;
    return phi_count > 0 && phi_count <= params.max_select_phis;
}

/* Returns the edge by which the arm that starts with OUTGOING enters the join block. */
static CandidateEdge *get_join_edge(const CandidateGraph *candidate, CandidateEdge *outgoing) {
    Graph *graph = candidate->plan->graph;
    const Edge *edge = &graph->edges[outgoing->original.edge];
    const CandidateBlock *arm = candidate_get_destination(candidate, outgoing);
    return arm && skip_select_arm(graph, edge) != edge->to ? &candidate->edges.at[arm->first_edge]
                                                           : outgoing;
}

static bool is_predictable(const CandidateGraph *candidate, const CandidateBlock *select) {
    return fabsf(candidate->edges.at[select->first_edge].original.probability - 0.5F) >=
           params.predictable_bias;
}

static bool is_decided_after(const CandidateGraph *candidate, CandidateEdge *edge) {
    const CandidateBlock *copy = candidate_get_copy(candidate, edge);
    return copy && candidate_is_decided(candidate, copy);
}

/* Whether the code of JOIN, between two selects on one condition, is likely to simplify in the arms
   of a single select: a few operations fold, and calls of a const function are shared. */
static bool may_simplify_in_arms(const BlockSummary *join) {
    int size = join->size - join->branch_size;
    return join->has_const_call ||
           (size > 0 && size <= params.max_merged_select_size && !join->has_side_effects);
}

/* Returns whether the arms of SELECT led to different versions of the join block. */
static bool preserve_select(CandidateGraph *candidate, const CandidateBlock *select) {
    CandidateEdge *true_edge = get_join_edge(candidate, &candidate->edges.at[select->first_edge]);
    CandidateEdge *false_edge =
        get_join_edge(candidate, &candidate->edges.at[select->first_edge + 1]);
    if (candidate_get_copy(candidate, true_edge) == candidate_get_copy(candidate, false_edge))
        return false;
    Graph *graph = candidate->plan->graph;
    BlockId join = graph->edges[true_edge->original.edge].to;
    if (join == candidate->target.block && is_select(graph, join)) {
        const BlockSummary *summary = graph_get_summary(graph, join);
        /* Two adjacent predictable selects on one condition are better as one branch. */
        if (is_predictable(candidate, select) && summary->size == summary->branch_size)
            return false;
        if (may_simplify_in_arms(summary) && is_decided_after(candidate, true_edge) &&
            is_decided_after(candidate, false_edge))
            return false;
    }
    true_edge->copy = false_edge->copy = NONE;
    candidate->rejections |= get_reason_bit(REJECTED_CONDITIONAL_MOVE);
    return true;
}

SelectCounts prune_select_paths(Candidate *candidate, bool includes_predictable) {
    CandidateGraph *graph = &candidate->graph;
    SelectCounts preserved = {};
    FOR_EACH_CANDIDATE_BLOCK (block, graph) {
        if (liveness_is_live(&candidate->liveness, block) && block->edge_count == 2 &&
            is_select(graph->plan->graph, block->block) &&
            (includes_predictable || !is_predictable(graph, block)) &&
            preserve_select(graph, block)) {
            preserved.all++;
            preserved.unpredictable += !is_predictable(graph, block);
        }
    }
    return preserved;
}

/* Summarizing a candidate, and writing an accepted one into the plan. */
#include "core/planner/candidate.h"

#include "core/support/assertions.h"
#include "core/support/params.h"

#include <stdlib.h>

bool candidate_update(Candidate *candidate) {
    candidate->graph.search->work += candidate->graph.edges.count;
    if (!liveness_update(&candidate->liveness, &candidate->graph))
        return false;
    flow_update(&candidate->flow, &candidate->graph, &candidate->liveness);
    return true;
}

typedef struct {
    double frequency;
    CandidateBlockId id;
} RankedCopy;

static int compare_by_frequency(const void *left, const void *right) {
    const RankedCopy *a = left, *b = right;
    return a->frequency != b->frequency ? COMPARE(a->frequency, b->frequency)
                                        : COMPARE(b->id, a->id);
}

static int64_t count_excess_versions(const Candidate *candidate, const CandidateBlock *block) {
    return (int64_t)candidate->graph.plan->copy_counts[block->block] +
           liveness_count_instances(&candidate->liveness, block) - params.max_block_versions;
}

bool candidate_prune_excess_versions(Candidate *candidate) {
    CandidateGraph *graph = &candidate->graph;
    const Liveness *liveness = &candidate->liveness;
    Arena *arena = graph->plan->graph->arena;
    VECTOR(RankedCopy) copies = {};
    FOR_EACH_CANDIDATE_BLOCK (block, graph)
        if (liveness_is_duplicate(liveness, block) && count_excess_versions(candidate, block) > 0)
            *PUSH(arena, copies) =
                (RankedCopy){flow_get_frequency(&candidate->flow, block), block->id};
    if (!copies.count)
        return false;
    qsort(copies.at, copies.count, sizeof *copies.at, compare_by_frequency);
    int64_t *pruned_counts = NEW(arena, int64_t, graph->blocks.count); /* by original */
    for (uint32_t i = 0; i < copies.count; i++) {
        CandidateBlock *copy = &graph->blocks.at[copies.at[i].id];
        if (pruned_counts[copy->original]++ < count_excess_versions(candidate, copy))
            candidate_prune(graph, copy, REJECTED_VERSION_LIMIT);
    }
    return true;
}

Thread make_thread(Target target) {
    return (Thread){
        .branch = target.block, .is_operand = target.operand != WHOLE_TEST, .source = NONE};
}

double candidate_get_decided_frequency(const Candidate *candidate) {
    double frequency = 0;
    FOR_EACH_CANDIDATE_BLOCK (block, &candidate->graph)
        if (block->block == candidate->graph.target.block &&
            candidate_is_decided(&candidate->graph, block))
            frequency += flow_get_frequency(&candidate->flow, block);
    return frequency;
}

Thread candidate_summarize(const Candidate *candidate) {
    const CandidateGraph *graph = &candidate->graph;
    Thread thread = make_thread(graph->target);
    thread.decided_frequency = candidate_get_decided_frequency(candidate);
    double max_deciding_frequency = -1;
    FOR_EACH_CANDIDATE_BLOCK (block, graph) {
        bool is_live = liveness_is_live(&candidate->liveness, block);
        /* A live copy adds its size, and a dead original removes its size. */
        if (is_live == candidate_is_copy(block)) {
            int size = plan_get_version_size(graph->plan->graph, block->block, block->decision);
            thread.growth += is_live ? size : -size;
        }
        uint32_t instance_count = liveness_count_instances(&candidate->liveness, block);
        if (!candidate_is_copy(block) && instance_count > 1) {
            const BlockSummary *summary = graph_get_summary(graph->plan->graph, block->block);
            thread.copy_count += instance_count - 1;
            thread.duplicated_size +=
                (int)(instance_count - 1) * (summary->size - summary->branch_size);
        }
        if (!is_live)
            continue;
        double frequency = flow_get_frequency(&candidate->flow, block);
        FOR_EACH_CANDIDATE_EDGE (edge, graph, block) {
            double edge_frequency = frequency * edge->original.probability;
            if (edge->is_deciding && candidate_get_copy(graph, edge) &&
                edge_frequency > max_deciding_frequency) {
                max_deciding_frequency = edge_frequency;
                thread.source = block->block;
            }
        }
    }
    return thread;
}

static void commit_edges(const CandidateGraph *graph, const CandidateBlock *block,
                         const VersionId *versions) {
    for (uint32_t i = 0; i < block->edge_count; i++) {
        const CandidateEdge *edge = &graph->edges.at[block->first_edge + i];
        VersionEdge committed = edge->original;
        if (candidate_get_copy(graph, edge))
            committed.to = versions[edge->copy];
        if (candidate_is_copy(block))
            plan_add_edge(graph->plan, versions[block->id], committed);
        else
            plan_redirect_edge(graph->plan, &plan_get_edges(graph->plan, block->version)[i],
                               committed.to);
    }
}

void candidate_commit(const Candidate *candidate) {
    const CandidateGraph *graph = &candidate->graph;
    const Liveness *liveness = &candidate->liveness;
    Plan *plan = graph->plan;
    VersionId *versions = NEW(plan->graph->arena, VersionId, graph->blocks.count);
    FOR_EACH_CANDIDATE_BLOCK (block, graph) {
        if (!liveness_is_live(liveness, block))
            continue;
        JT_ASSERT(!block->is_pruned, "liveness is stale: block %u is pruned", block->id);
        versions[block->id] = candidate_is_copy(block)
                                  ? plan_add_version(plan, block->block, block->decision)
                                  : block->version;
        plan->versions.at[versions[block->id]].frequency =
            flow_get_frequency(&candidate->flow, block);
    }
    FOR_EACH_CANDIDATE_BLOCK (block, graph)
        if (liveness_is_live(liveness, block))
            commit_edges(graph, block, versions);
    FOR_EACH_CANDIDATE_BLOCK (block, graph)
        if (!liveness_is_live(liveness, block) && !candidate_is_copy(block))
            plan_remove_version(plan, block->version);
}

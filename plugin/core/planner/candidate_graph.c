/* Building the blocks and edges of a candidate from the result of a search. */
#include "core/planner/candidate_graph.h"

#include "core/support/assertions.h"
#include "core/support/params.h"

#include <stdlib.h>
#include <string.h>

constexpr uint32_t BUCKETS_PER_DECIDING_EDGE = 32;
/* A statement with an abnormal edge has at most two others: a fallthru edge and an EH edge. */
constexpr uint32_t ABNORMAL_EDGE_POSITIONS = 3;

void candidate_graph_init(CandidateGraph *graph, Plan *plan, Search *search,
                          const bool *causes_warning) {
    *graph = (CandidateGraph){.plan = plan, .search = search, .causes_warning = causes_warning};
}

static uint32_t *get_bucket(const CandidateGraph *graph, CandidateBlockId original,
                            const PendingOutcomes *pending) {
    uint32_t hash = original;
    for (unsigned i = 0; i < MAX_QUERIES_PER_BLOCK; i++)
        hash = hash * 31 + pending->outcomes[i].kind + pending->outcomes[i].successor;
    return &graph->buckets[hash % graph->bucket_count];
}

static void clear_graph(CandidateGraph *graph) {
    FOR_EACH_CANDIDATE_BLOCK (block, graph) {
        graph->originals_by_version.at[block->version] = 0;
        if (candidate_is_copy(block))
            *get_bucket(graph, block->original, &block->pending) = 0;
    }
    while (graph->originals_by_version.count < graph->plan->versions.count)
        *PUSH(graph->plan->graph->arena, graph->originals_by_version) = 0;
    uint32_t bucket_count = graph->search->deciding_edges.count * BUCKETS_PER_DECIDING_EDGE;
    if (graph->bucket_count < bucket_count) {
        graph->bucket_count = 2 * bucket_count;
        graph->buckets = NEW(graph->plan->graph->arena, uint32_t, graph->bucket_count);
    }
    graph->blocks.count = graph->edges.count = graph->order.count = 0;
    graph->is_cyclic = false;
    graph->rejections = 0;
}

static bool check_size_limit(CandidateGraph *graph) {
    if (graph->blocks.count < (uint32_t)params.max_candidate_blocks &&
        graph->edges.count < (uint32_t)params.max_candidate_edges)
        return true;
    graph->rejections |= get_reason_bit(REJECTED_VERSION_LIMIT);
    return false;
}

static CandidateBlockId find_or_add_original(CandidateGraph *graph, VersionId version_id) {
    if (!graph->originals_by_version.at[version_id]) {
        const Version *version = &graph->plan->versions.at[version_id];
        CandidateBlockId id = graph->blocks.count;
        *PUSH(graph->plan->graph->arena, graph->blocks) =
            (CandidateBlock){.id = id,
                             .original = id,
                             .version = version_id,
                             .block = version->block,
                             .decision = version->decision,
                             .external_edge_count = version->in_count,
                             .external_frequency = version->frequency};
        graph->originals_by_version.at[version_id] = id + 1;
    }
    return graph->originals_by_version.at[version_id] - 1;
}

static void add_originals(CandidateGraph *graph, BlockId block) {
    FOR_EACH_VERSION (id, graph->plan, block)
        if (check_size_limit(graph))
            find_or_add_original(graph, id);
}

static bool has_abnormal_successor(const Graph *cfg, BlockId id, Decision decision) {
    const Block *block = &cfg->blocks[id];
    uint32_t count = decision.taken == NONE ? MIN(block->out_count, ABNORMAL_EDGE_POSITIONS) : 0;
    for (uint32_t i = 0; i < count; i++)
        if (cfg->edges[block->first_out + i].abnormal)
            return true;
    return false;
}

/* Returns DECISION, that of a version of the target, after the test has OUTCOME. */
static Decision apply_outcome(const CandidateGraph *graph, Decision decision, Outcome outcome) {
    if (outcome.kind == OUTCOME_SUCCESSOR)
        return plan_refine_decision(graph->plan->graph, graph->target, decision, outcome.successor);
    if (outcome.kind == OUTCOME_COMPARISON && decision_is_undecided(decision))
        decision.has_fused_comparison = true;
    if (outcome.kind == OUTCOME_TWO_WAY_SWITCH && decision_is_undecided(decision))
        decision.two_way_switch = graph->search->two_way_switches.at[outcome.two_way_switch];
    return decision;
}

/* Returns the copy of VERSION for PENDING, or NONE if it cannot have one. */
static CandidateBlockId find_or_add_copy(CandidateGraph *graph, VersionId version,
                                         const PendingOutcomes *pending) {
    Graph *cfg = graph->plan->graph;
    BlockId block = graph->plan->versions.at[version].block;
    Decision decision = graph->plan->versions.at[version].decision;
    if (block == graph->target.block)
        decision = apply_outcome(graph, decision, pending->outcomes[ROOT_NODE]);
    if (graph_get_summary(cfg, block)->uncopyable || has_abnormal_successor(cfg, block, decision)) {
        graph->rejections |= get_reason_bit(REJECTED_UNCOPYABLE);
        return NONE;
    }
    if (graph->causes_warning[block]) {
        graph->rejections |= get_reason_bit(REJECTED_FALSE_WARNING);
        return NONE;
    }
    if (!check_size_limit(graph))
        return NONE;

    CandidateBlockId original = find_or_add_original(graph, version);
    uint32_t *bucket = get_bucket(graph, original, pending);
    for (uint32_t stored = *bucket; stored; stored = graph->blocks.at[stored - 1].next_in_bucket) {
        const CandidateBlock *copy = &graph->blocks.at[stored - 1];
        if (copy->original == original && !memcmp(&copy->pending, pending, sizeof *pending))
            return copy->id;
    }
    CandidateBlockId id = graph->blocks.count;
    *PUSH(cfg->arena, graph->blocks) = (CandidateBlock){.id = id,
                                                        .original = original,
                                                        .version = version,
                                                        .block = block,
                                                        .pending = *pending,
                                                        .decision = decision,
                                                        .next_in_bucket = *bucket};
    *bucket = id + 1;
    return id;
}

/* Each search node at the destination of ORIGINAL takes the outcome of its step for that edge:
   a new outcome, or one of PENDING. */
static CandidateEdge propagate_outcomes(CandidateGraph *graph, const PendingOutcomes *pending,
                                        VersionEdge original) {
    const Search *search = graph->search;
    const Edge *edge = &search->graph->edges[original.edge];
    const BlockNodes *nodes = &search->nodes_by_block[edge->to];
    CandidateEdge result = {original, NONE, false};
    PendingOutcomes next = {};
    bool has_outcome = false;
    for (uint32_t slot = 0; slot < nodes->count; slot++) {
        Step step = search_get_step(search, &search->nodes.at[nodes->nodes[slot]], edge);
        if (outcome_is_deciding(step.outcome)) {
            next.outcomes[slot] = step.outcome;
            result.is_deciding = true;
        } else if (step.node != NONE) {
            next.outcomes[slot] = pending->outcomes[search->nodes.at[step.node].slot];
        }
        has_outcome |= outcome_is_known(next.outcomes[slot]);
    }
    if (has_outcome && edge->exceptional)
        graph->rejections |= get_reason_bit(REJECTED_UNCOPYABLE);
    else if (has_outcome)
        result.copy = find_or_add_copy(graph, original.to, &next);
    return result;
}

static void add_edges(CandidateGraph *graph, CandidateBlockId id) {
    /* A copy, because adding blocks moves them. */
    const CandidateBlock block = graph->blocks.at[id];
    const VersionEdge *edges = plan_get_edges(graph->plan, block.version);
    uint32_t count = graph->plan->versions.at[block.version].edge_count, first = graph->edges.count;
    VersionEdge remaining[2];
    if (candidate_is_decided(graph, &block) && !decision_is_undecided(block.decision)) {
        const TwoWaySwitch *two_way = block.decision.two_way_switch;
        count = two_way ? 2 : 1;
        float total = 0;
        for (uint32_t i = 0; i < count; i++) {
            remaining[i] =
                edges[two_way ? two_way->successors[i] : block.decision.taken - edges[0].edge];
            total += remaining[i].probability += (float)params.two_way_probability_offset;
        }
        for (uint32_t i = 0; i < count; i++)
            remaining[i].probability /= total;
        edges = remaining;
    }
    for (uint32_t i = 0; i < count; i++) {
        CandidateEdge edge = propagate_outcomes(graph, &block.pending, edges[i]);
        *PUSH(graph->plan->graph->arena, graph->edges) = edge;
    }
    graph->blocks.at[id].first_edge = first;
    graph->blocks.at[id].edge_count = count;
}

static void count_external_edges(CandidateGraph *graph) {
    FOR_EACH_CANDIDATE_BLOCK (block, graph) {
        FOR_EACH_CANDIDATE_EDGE (edge, graph, block) {
            CandidateBlock *to = candidate_get_original(graph, edge->original.to);
            graph->is_cyclic |= to && to->block <= block->block;
            if (!to || candidate_is_copy(block))
                continue;
            JT_ASSERT(to->external_edge_count, "in_count of version %u is too low", to->version);
            to->external_edge_count--;
            to->external_frequency -=
                graph->plan->versions.at[block->version].frequency * edge->original.probability;
        }
    }
}

static int compare_keys(const void *left, const void *right) {
    const SortKey *a = left, *b = right;
    if (a->block != b->block)
        return COMPARE(a->block, b->block);
    return a->original != b->original ? COMPARE(a->original, b->original) : COMPARE(a->id, b->id);
}

void candidate_graph_build(CandidateGraph *graph, Target target) {
    const Graph *cfg = graph->plan->graph;
    Search *search = graph->search;
    JT_ASSERT(search->nodes.at[ROOT_NODE].block == target.block,
              "the latest search was not from block %u", target.block);
    clear_graph(graph);
    graph->target = target;
    for (uint32_t i = 0; i < search->deciding_edges.count; i++) {
        BlockId source = cfg->edges[search->deciding_edges.at[i]].from;
        add_originals(graph, source);
        /* If SOURCE is an arm of a select, preserving the select needs its condition block. */
        const Block *arm = &cfg->blocks[source];
        if (arm->in_count == 1 && arm->out_count == 1 &&
            cfg->blocks[cfg->edges[arm->in[0]].from].out_count == 2)
            add_originals(graph, cfg->edges[arm->in[0]].from);
    }
    for (CandidateBlockId id = 0; id < graph->blocks.count; id++) {
        add_edges(graph, id);
        const CandidateBlock *block = &graph->blocks.at[id];
        *PUSH(cfg->arena, graph->order) = (SortKey){block->block, block->original, id};
    }
    if (graph->order.count)
        qsort(graph->order.at, graph->order.count, sizeof *graph->order.at, compare_keys);
    count_external_edges(graph);
    search->work += (uint64_t)params.candidate_edge_work * graph->edges.count;
}

bool candidate_has_copy_of(const CandidateGraph *graph, BlockId block) {
    FOR_EACH_CANDIDATE_BLOCK (each, graph)
        if (each->block == block && candidate_is_copy(each))
            return true;
    return false;
}

void candidate_prune(CandidateGraph *graph, CandidateBlock *copy, Reason reason) {
    JT_ASSERT(candidate_is_copy(copy), "candidate block %u is not a copy", copy->id);
    copy->is_pruned = true;
    graph->rejections |= get_reason_bit(reason);
}

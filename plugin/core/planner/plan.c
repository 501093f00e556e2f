/* Editing the plan, and removing versions that become unreachable. */
#include "core/planner/plan.h"

#include "core/support/assertions.h"

constexpr Decision UNDECIDED = {.taken = NONE};

VersionId plan_add_version(Plan *plan, BlockId block, Decision decision) {
    VersionId id = plan->versions.count;
    *PUSH(plan->graph->arena, plan->versions) =
        (Version){.block = block, .decision = decision, .alive = true, .next = NONE};
    VersionId oldest = plan->first[block];
    if (oldest == NONE) {
        plan->first[block] = id;
    } else {
        plan->versions.at[id].next = plan->versions.at[oldest].next;
        plan->versions.at[oldest].next = id;
        plan->copy_counts[block]++;
    }
    return id;
}

void plan_add_edge(Plan *plan, VersionId from, VersionEdge edge) {
    if (!plan->versions.at[from].edge_count++)
        plan->versions.at[from].first_edge = plan->edges.count;
    JT_ASSERT(plan->versions.at[from].first_edge + plan->versions.at[from].edge_count ==
                  plan->edges.count + 1,
              "the edges of version %u are not consecutive", from);
    *PUSH(plan->graph->arena, plan->edges) = edge;
    plan->versions.at[edge.to].in_count++;
}

void plan_init(Plan *plan, Graph *graph) {
    uint32_t version_capacity = graph->block_count + graph->block_count / 2;
    uint32_t edge_capacity = graph->edge_count + version_capacity;
    *plan = (Plan){
        .graph = graph,
        .versions = {NEW(graph->arena, Version, version_capacity), graph->block_count,
                     version_capacity},
        .edges = {NEW(graph->arena, VersionEdge, edge_capacity), graph->edge_count, edge_capacity},
        .first = NEW(graph->arena, VersionId, graph->block_count),
        .copy_counts = NEW(graph->arena, uint32_t, graph->block_count)};
    for (BlockId id = 0; id < graph->block_count; id++) {
        const Block *block = &graph->blocks[id];
        plan->first[id] = id;
        plan->versions.at[id] = (Version){id,
                                          UNDECIDED,
                                          block->first_out,
                                          block->out_count,
                                          block->in_count + (id == ENTRY_BLOCK_ID),
                                          block->frequency,
                                          true,
                                          NONE};
    }
    for (EdgeId id = 0; id < graph->edge_count; id++)
        plan->edges.at[id] = (VersionEdge){id, graph->edges[id].to, graph->edges[id].probability};
}

Decision plan_refine_decision(const Graph *graph, Target target, Decision decision,
                              uint32_t successor) {
    const Block *block = &graph->blocks[target.block];
    JT_ASSERT(successor < block->out_count, "block %u has no successor %u", target.block,
              successor);
    if (!decision_is_undecided(decision))
        return decision;
    if (target.operand != WHOLE_TEST && successor != block->branch->deciding_successor) {
        decision.dropped_operands |= 1U << target.operand;
        if (decision.dropped_operands != (1U << block->branch->operand_count) - 1)
            return decision;
    }
    return (Decision){.taken = block->first_out + successor};
}

int plan_get_version_size(Graph *graph, BlockId block, Decision decision) {
    const BlockSummary *summary = graph_get_summary(graph, block);
    /* Such a branch replaces a jump to the join block. */
    if (decision.has_fused_comparison)
        return summary->size - summary->branch_size;
    int removed_size = decision_is_undecided(decision)
                           ? TEST_SIZE * __builtin_popcount(decision.dropped_operands)
                           : summary->branch_size;
    return summary->size - MIN(removed_size, summary->branch_size) +
           (decision.two_way_switch ? TEST_SIZE : 0);
}

static void unlink_version(Plan *plan, VersionId id) {
    VersionId *link = &plan->first[plan->versions.at[id].block];
    while (*link != id)
        link = &plan->versions.at[*link].next;
    *link = plan->versions.at[id].next;
    plan->copy_counts[plan->versions.at[id].block] -=
        plan->first[plan->versions.at[id].block] != NONE;
    plan->versions.at[id].alive = false;
}

void plan_remove_version(Plan *plan, VersionId id) {
    if (!plan->versions.at[id].alive)
        return;
    /* The `next` links of removed versions form the worklist, which avoids deep recursion. */
    unlink_version(plan, id);
    plan->versions.at[id].next = NONE;
    while (id != NONE) {
        const Version *version = &plan->versions.at[id];
        id = version->next;
        for (uint32_t i = 0; i < version->edge_count; i++) {
            VersionId to = plan->edges.at[version->first_edge + i].to;
            if (--plan->versions.at[to].in_count || !plan->versions.at[to].alive)
                continue;
            unlink_version(plan, to);
            plan->versions.at[to].next = id;
            id = to;
        }
    }
}

void plan_redirect_edge(Plan *plan, VersionEdge *edge, VersionId to) {
    JT_ASSERT(plan->versions.at[to].block == plan->versions.at[edge->to].block,
              "versions %u and %u are of different blocks", edge->to, to);
    plan->versions.at[edge->to].in_count--;
    plan->versions.at[to].in_count++;
    edge->to = to;
}

bool plan_decide_everywhere(Plan *plan, Target target, uint32_t successor,
                            double *decided_frequency) {
    VECTOR(VersionId) unreachable_versions = {};
    bool changed = false;
    FOR_EACH_VERSION (id, plan, target.block) {
        Version *version = &plan->versions.at[id];
        Decision decision = plan_refine_decision(plan->graph, target, version->decision, successor);
        if (decision_is_equal(decision, version->decision))
            continue;
        changed = true;
        *decided_frequency += version->frequency;
        version->decision = decision;
        if (decision.taken == NONE)
            continue;
        VersionEdge *edges = plan_get_edges(plan, id);
        for (uint32_t i = 0; i < version->edge_count; i++) {
            if (edges[i].edge == decision.taken)
                edges[0] = (VersionEdge){edges[i].edge, edges[i].to, 1};
            else if (!--plan->versions.at[edges[i].to].in_count)
                *PUSH(plan->graph->arena, unreachable_versions) = edges[i].to;
        }
        version->edge_count = 1;
    }
    for (uint32_t i = 0; i < unreachable_versions.count; i++)
        plan_remove_version(plan, unreachable_versions.at[i]);
    return changed;
}

/* Counting incoming edges does not find unreachable cycles. */
static void remove_unreachable(Plan *plan) {
    bool *reached = NEW(plan->graph->arena, bool, plan->versions.count);
    VersionId *queue = NEW(plan->graph->arena, VersionId, plan->versions.count);
    uint32_t count = 0;
    reached[queue[count++] = ENTRY_BLOCK_ID] = true;
    for (uint32_t head = 0; head < count; head++)
        for (uint32_t i = 0; i < plan->versions.at[queue[head]].edge_count; i++) {
            VersionId to = plan_get_edges(plan, queue[head])[i].to;
            if (!reached[to])
                reached[queue[count++] = to] = true;
        }
    for (VersionId id = 0; id < plan->versions.count; id++)
        if (!reached[id])
            plan_remove_version(plan, id);
}

void plan_finish(Plan *plan) {
    remove_unreachable(plan);
    IncomingEdge *next = NEW(plan->graph->arena, IncomingEdge, plan->edges.count);
    plan->incoming = NEW(plan->graph->arena, IncomingEdge *, plan->versions.count);
    plan->versions.at[ENTRY_BLOCK_ID].in_count = 0;
    for (VersionId id = 0; id < plan->versions.count; id++)
        plan->incoming[id] = next += plan->versions.at[id].in_count;
    for (VersionId id = plan->versions.count; id--;) {
        const Version *version = &plan->versions.at[id];
        for (uint32_t i = 0; version->alive && i < version->edge_count; i++) {
            uint32_t edge = version->first_edge + i;
            *--plan->incoming[plan->edges.at[edge].to] = (IncomingEdge){id, edge};
        }
    }
}

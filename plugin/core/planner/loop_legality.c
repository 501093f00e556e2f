/* The rules for a protected loop. The first matching row applies:

   a copy of the header that                                        result
     is reached from an empty latch, and statements are copied      code after the exit test
     leads back into the loop, toward a test inside it              alternate loop entry
     leads back into the loop, toward a test after it               reshapes a loop
     leads only out of the loop, and removes the back edge          legal: no loop remains
     leads only out of the loop, and no statement is copied         legal: it tests a flag
     leads only out of the loop, before the loop optimizers         reshapes a loop
     leads only out of the loop                                     legal
   a copy of another block that
     bypasses the loop's counted exit test, before the optimizers   reshapes a loop
     jumps to the header                                            second loop latch
     would keep its loop from being vectorized                      loop may vectorize */
#include "core/planner/loop_legality.h"

#include "core/support/params.h"

void loop_legality_init(LoopLegality *legality, Graph *graph, const Settings *settings) {
    *legality = (LoopLegality){.graph = graph,
                               .settings = settings,
                               .loop_classes = NEW(graph->arena, LoopClass, graph->loop_count)};
}

static bool protects_all_loops(const LoopLegality *legality) {
    return !legality->settings->instance->may_reshape_loops || legality->settings->strict_loops;
}

static bool is_protected(const LoopLegality *legality, LoopId loop) {
    return loop != NO_LOOP &&
           (protects_all_loops(legality) || legality->graph->loops[loop].unrolled);
}

void limit_search_to_legal_paths(const LoopLegality *legality, BlockId block,
                                 SearchLimits *limits) {
    LoopId loop = legality->graph->blocks[block].loop;
    limits->follows_loop_entries = !legality->settings->instance->precedes_loop_optimizers;
    limits->back_edge_loop = NO_LOOP;
    if (protects_all_loops(legality))
        limits->back_edge_loop =
            loop != NO_LOOP && graph_count_exits(legality->graph, block, loop) ? loop : NONE;
}

/* What the copies of a loop's blocks that follow a copy of its header do. */
typedef struct {
    bool reenters_loop; /* they lead to an original block of the loop, or to a header */
    int size;
} HeaderCopyRegion;

static HeaderCopyRegion walk_header_copy(LoopLegality *legality, const CandidateGraph *candidate,
                                         const CandidateBlock *header) {
    Graph *graph = legality->graph;
    LoopId loop = graph->blocks[header->block].loop;
    HeaderCopyRegion region = {};
    RESIZE_TO_BLOCKS(legality->last_visits, candidate);
    legality->last_visits.at[header->id] = ++legality->walk_count;
    legality->worklist.count = 0;
    *PUSH(graph->arena, legality->worklist) = header->id;
    for (uint32_t i = 0; i < legality->worklist.count; i++) {
        const CandidateBlock *block = &candidate->blocks.at[legality->worklist.at[i]];
        region.size += plan_get_version_size(graph, block->block, block->decision);
        candidate->search->work += block->edge_count;
        FOR_EACH_CANDIDATE_EDGE (edge, candidate, block) {
            BlockId to = graph->edges[edge->original.edge].to;
            const CandidateBlock *copy = candidate_get_copy(candidate, edge);
            if (!graph_is_in_loop(graph, to, loop))
                continue;
            if (!copy || to == header->block) {
                region.reenters_loop = true;
            } else if (legality->last_visits.at[copy->id] != legality->walk_count) {
                legality->last_visits.at[copy->id] = legality->walk_count;
                *PUSH(graph->arena, legality->worklist) = copy->id;
            }
        }
    }
    return region;
}

static bool is_from_empty_latch(Graph *graph, const Edge *edge) {
    /* A latch that ends in the exit test has no statement after that test either. */
    return graph_is_back_edge(graph, edge) && (graph->blocks[edge->from].out_count > 1 ||
                                               graph_get_summary(graph, edge->from)->size == 0);
}

/* Prunes the copy HEADER if it is illegal to enter it from SOURCE over EDGE. */
static void check_header_copy(LoopLegality *legality, Candidate *candidate, CandidateBlock *header,
                              const CandidateBlock *source, const Edge *edge) {
    Graph *graph = legality->graph;
    bool removes_back_edge = graph_is_back_edge(graph, edge) &&
                             liveness_count_instances(&candidate->liveness, source) == 1;
    HeaderCopyRegion region = walk_header_copy(legality, &candidate->graph, header);
    if (region.size > 0 && is_from_empty_latch(graph, edge))
        candidate_prune(&candidate->graph, header, REJECTED_AFTER_EXIT_TEST);
    else if (region.reenters_loop && graph_is_in_loop(graph, candidate->graph.target.block,
                                                      graph->blocks[header->block].loop))
        candidate_prune(&candidate->graph, header, REJECTED_ALTERNATE_ENTRY);
    /* Even a new exit that copies statements changes how GCC rotates the loop and chooses its
     * induction variables. */
    else if (region.reenters_loop || (legality->settings->instance->precedes_loop_optimizers &&
                                      !removes_back_edge && region.size > 0))
        candidate_prune(&candidate->graph, header, REJECTED_RESHAPES_LOOP);
}

static bool prune_illegal_header_copies(LoopLegality *legality, Candidate *candidate) {
    const Graph *graph = legality->graph;
    bool has_pruned = false;
    FOR_EACH_CANDIDATE_BLOCK (block, &candidate->graph) {
        if (!liveness_is_live(&candidate->liveness, block))
            continue;
        FOR_EACH_CANDIDATE_EDGE (edge, &candidate->graph, block) {
            CandidateBlock *copy = candidate_get_copy(&candidate->graph, edge);
            if (copy && graph_is_header(graph, copy->block) &&
                is_protected(legality, graph->blocks[copy->block].loop)) {
                check_header_copy(legality, candidate, copy, block,
                                  &graph->edges[edge->original.edge]);
                has_pruned |= copy->is_pruned;
            }
        }
    }
    return has_pruned;
}

static bool is_protected_latch(const LoopLegality *legality, const CandidateGraph *candidate,
                               const CandidateBlock *block) {
    const Graph *graph = legality->graph;
    FOR_EACH_CANDIDATE_EDGE (each, candidate, block) {
        const Edge *edge = &graph->edges[each->original.edge];
        if (graph_is_back_edge(graph, edge) &&
            is_protected(legality, graph->blocks[edge->to].loop) &&
            !candidate_get_copy(candidate, each))
            return true;
    }
    return false;
}

/* GCC computes an iteration count only from an exit test that runs in every iteration. */
static bool bypasses_counted_exit(LoopLegality *legality, const Candidate *candidate,
                                  const CandidateBlock *copy) {
    Graph *graph = legality->graph;
    const Block *block = &graph->blocks[copy->block];
    const CandidateBlock *original = &candidate->graph.blocks.at[copy->original];
    if (!legality->settings->instance->precedes_loop_optimizers ||
        copy->block != candidate->graph.target.block || copy->decision.taken == NONE ||
        !liveness_is_live(&candidate->liveness, original) ||
        !graph_is_in_loop(graph, graph->edges[copy->decision.taken].to, block->loop) ||
        !graph_count_exits(graph, copy->block, block->loop))
        return false;
    const Term *condition = block->branch->test.condition;
    for (unsigned i = 0; i < condition->leaf_count; i++)
        if (graph_is_induction_variable(graph, condition->leaves[i], copy->block))
            return true;
    return false;
}

bool prune_illegal_copies(LoopLegality *legality, Candidate *candidate) {
    Graph *graph = legality->graph;
    if (graph->loop_count == 1)
        return false;
    if (prune_illegal_header_copies(legality, candidate))
        return true;
    bool has_pruned = false;
    FOR_EACH_CANDIDATE_BLOCK (block, &candidate->graph) {
        LoopId loop = graph->blocks[block->block].loop;
        if (!liveness_is_duplicate(&candidate->liveness, block) || loop == NO_LOOP ||
            graph_is_header(graph, block->block))
            continue;
        if (is_protected_latch(legality, &candidate->graph, block))
            candidate_prune(&candidate->graph, block, REJECTED_SECOND_LATCH);
        else if (bypasses_counted_exit(legality, candidate, block))
            candidate_prune(&candidate->graph, block, REJECTED_RESHAPES_LOOP);
        has_pruned |= block->is_pruned;
    }
    return has_pruned;
}

bool prune_vector_loop_copies(LoopLegality *legality, Candidate *candidate, int growth) {
    Graph *graph = legality->graph;
    if (!legality->settings->instance->precedes_loop_optimizers ||
        legality->settings->is_vectorizer_disabled)
        return false;
    bool has_pruned = false;
    FOR_EACH_CANDIDATE_BLOCK (block, &candidate->graph) {
        if (liveness_is_duplicate(&candidate->liveness, block) &&
            graph->blocks[block->block].loop != NO_LOOP && !graph_is_header(graph, block->block) &&
            may_prevent_vectorization(graph, legality->loop_classes, block->block, growth)) {
            candidate_prune(&candidate->graph, block, REJECTED_VECTOR_LOOP);
            has_pruned = true;
        }
    }
    return has_pruned;
}

bool prune_unprofitable_reshaping(LoopLegality *legality, Candidate *candidate,
                                  double branches_saved) {
    const Graph *graph = legality->graph;
    bool has_pruned = false;
    FOR_EACH_CANDIDATE_BLOCK (block, &candidate->graph) {
        if (liveness_is_duplicate(&candidate->liveness, block) &&
            graph_is_header(graph, block->block) &&
            branches_saved <
                params.min_branches_saved_per_iteration * graph->blocks[block->block].frequency &&
            walk_header_copy(legality, &candidate->graph, block).reenters_loop) {
            candidate_prune(&candidate->graph, block, REJECTED_RESHAPES_LOOP);
            has_pruned = true;
        }
    }
    return has_pruned;
}

/* Whether the first version of HEADER has no more back edges than HEADER had, and no other version
   of HEADER lies on a cycle through them. VISITED, by version, and STACK are working storage. */
static bool is_single_cycle(const Plan *plan, BlockId header, BlockId *visited, VersionId *stack) {
    const Graph *graph = plan->graph;
    VersionId original = plan->first[header];
    uint32_t count = 0, allowed_latches = 0;
    for (uint32_t i = 0; i < graph->blocks[header].in_count; i++)
        allowed_latches += graph_is_back_edge(graph, &graph->edges[graph->blocks[header].in[i]]);
    for (uint32_t i = 0; i < plan->versions.at[original].in_count; i++) {
        IncomingEdge in = plan->incoming[original][i];
        if (!graph_is_back_edge(graph, &graph->edges[plan->edges.at[in.version_edge].edge]))
            continue;
        if (!allowed_latches--)
            return false;
        if (visited[in.from] != header)
            visited[stack[count++] = in.from] = header;
    }
    while (count && plan_is_duplicated(plan, header)) {
        VersionId id = stack[--count];
        if (plan->versions.at[id].block == header && id != original)
            return false;
        for (uint32_t i = 0; id != original && i < plan->versions.at[id].in_count; i++)
            if (visited[plan->incoming[id][i].from] != header)
                visited[stack[count++] = plan->incoming[id][i].from] = header;
    }
    return true;
}

bool preserves_protected_loops(const LoopLegality *legality, const Plan *plan) {
    const Graph *graph = legality->graph;
    BlockId *visited = NEW(graph->arena, BlockId, plan->versions.count);
    VersionId *stack = NEW(graph->arena, VersionId, plan->versions.count);
    for (LoopId loop = 1; loop < graph->loop_count; loop++) {
        BlockId header = graph->loops[loop].header;
        if (is_protected(legality, loop) && plan->first[header] != NONE &&
            !is_single_cycle(plan, header, visited, stack))
            return false;
    }
    return true;
}

static LoopId get_outermost_loop(const Graph *graph, LoopId loop) {
    while (graph->loops[loop].parent != NO_LOOP)
        loop = graph->loops[loop].parent;
    return loop;
}

/* Once a header has copies, or an irreducible region loses an entry, any header in the nest can
   gain a back edge. Its recorded bounds would then describe another cycle. */
void mark_stale_loops(const LoopLegality *legality, Plan *plan) {
    const Graph *graph = legality->graph;
    bool *is_reshaped = NEW(graph->arena, bool, graph->loop_count);
    for (LoopId loop = 1; loop < graph->loop_count; loop++)
        if (!is_protected(legality, loop) && plan_is_duplicated(plan, graph->loops[loop].header))
            is_reshaped[get_outermost_loop(graph, loop)] = true;
    plan->stale_loops = NEW(graph->arena, bool, graph->loop_count);
    for (LoopId loop = 1; loop < graph->loop_count; loop++)
        plan->stale_loops[loop] =
            graph->irreducible || is_reshaped[get_outermost_loop(graph, loop)];
}

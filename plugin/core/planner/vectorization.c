/* Classifying a loop by its exits, calls and inner loops. */
#include "core/planner/vectorization.h"

#include "core/support/params.h"

/* Whether VALUE depends on the path taken through the body of LOOP. */
static bool is_path_dependent(Graph *graph, const Term *value, LoopId loop, int depth) {
    for (unsigned n = 0; value && n < value->leaf_count; n++) {
        const Term *leaf = value->leaves[n];
        if (leaf->op != OP_PHI || graph_is_header(graph, leaf->block) ||
            !graph_is_in_loop(graph, leaf->block, loop))
            continue;
        const Term *const *arguments = graph_get_phi_arguments(graph, leaf);
        for (uint32_t i = 1; i < graph->blocks[leaf->block].in_count; i++)
            if (arguments[i] != arguments[0])
                return true;
        if (depth > 0 && is_path_dependent(graph, arguments[0], loop, depth - 1))
            return true;
    }
    return false;
}

static bool has_path_dependent_step(Graph *graph, const Term *header_phi) {
    const Block *header = &graph->blocks[header_phi->block];
    for (uint32_t i = 0; i < header->in_count; i++)
        if (graph_is_back_edge(graph, &graph->edges[header->in[i]]) &&
            is_path_dependent(graph, graph_get_phi_arguments(graph, header_phi)[i], header->loop,
                              params.max_induction_phi_depth))
            return true;
    return false;
}

/* The vectorizer needs an exit whose iteration count can be computed before the loop. */
static bool may_be_counted(Graph *graph, BlockId exit, LoopId loop) {
    const Branch *branch = graph->blocks[exit].branch;
    for (unsigned i = 0; branch && i < branch->test.condition->leaf_count; i++) {
        const Term *leaf = branch->test.condition->leaves[i];
        if (leaf->op == OP_PHI && leaf->block == graph->loops[loop].header &&
            has_path_dependent_step(graph, leaf))
            return false;
    }
    return !branch || !is_path_dependent(graph, branch->test.condition, loop, 0);
}

static bool runs_in_every_iteration(const Graph *graph, BlockId block) {
    const Block *header = &graph->blocks[graph->loops[graph->blocks[block].loop].header];
    for (uint32_t i = 0; i < header->in_count; i++) {
        const Edge *edge = &graph->edges[header->in[i]];
        if (graph_is_back_edge(graph, edge) && !graph_dominates(graph, block, edge->from))
            return false;
    }
    return true;
}

static bool must_not_be_conditional(const BlockSummary *summary) {
    return summary->has_side_effects || summary->has_trapping_test;
}

static LoopClass get_loop_class(Graph *graph, LoopClass *classes, LoopId loop);

/* A loop with several exits is not if-converted, so its inner branches have to be removed. */
static LoopClass classify_loop(Graph *graph, LoopClass *classes, LoopId loop) {
    BlockId header = graph->loops[loop].header;
    LoopClass result = LOOP_IF_CONVERTIBLE;
    uint32_t exit_count = 0;
    for (BlockId id = header; id <= graph->blocks[header].last_reaching_block; id++) {
        if (!graph_is_in_loop(graph, id, loop))
            continue;
        /* A nest is vectorized or interchanged only if its inner loops qualify too. */
        LoopId inner = graph->blocks[id].loop;
        if (inner != loop && graph->loops[inner].parent == loop &&
            get_loop_class(graph, classes, inner) == LOOP_SCALAR)
            return LOOP_SCALAR;
        uint32_t block_exit_count = graph_count_exits(graph, id, loop);
        exit_count += block_exit_count;
        if (exit_count > 1 || (block_exit_count && !may_be_counted(graph, id, loop)) ||
            graph_get_summary(graph, id)->has_call)
            return LOOP_SCALAR;
        if (must_not_be_conditional(graph_get_summary(graph, id)) &&
            !runs_in_every_iteration(graph, id))
            result = LOOP_NEEDS_MASKS;
    }
    return exit_count ? result : LOOP_SCALAR;
}

static LoopClass get_loop_class(Graph *graph, LoopClass *classes, LoopId loop) {
    if (classes[loop] == LOOP_UNCLASSIFIED)
        classes[loop] = classify_loop(graph, classes, loop);
    return classes[loop];
}

bool may_prevent_vectorization(Graph *graph, LoopClass *classes, BlockId block, int thread_growth) {
    const BlockSummary *summary = graph_get_summary(graph, block);
    if (summary->size == summary->branch_size && !must_not_be_conditional(summary))
        return false;
    LoopClass loop_class = get_loop_class(graph, classes, graph->blocks[block].loop);
    return loop_class == LOOP_IF_CONVERTIBLE ||
           (loop_class == LOOP_NEEDS_MASKS && thread_growth > params.max_masked_loop_growth);
}

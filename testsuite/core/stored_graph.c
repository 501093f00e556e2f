/* Computes what the importer takes from GCC: dominators, natural loops and frequencies. */
#include "stored_graph.h"

constexpr unsigned FREQUENCY_SWEEPS = 50;

static void leave_arguments_unknown(Graph *graph, const Term *phi, const Term **arguments) {
    (void)graph, (void)phi, (void)arguments;
}

static void leave_summary_empty(Graph *graph, BlockId block, BlockSummary *summary) {
    (void)graph, (void)block, (void)summary;
}

static void list_warning_conditions(Graph *graph, BlockId block,
                                    WarningConditions *warning_conditions) {
    *warning_conditions = *stored_get_warning_conditions(graph, block);
}

void stored_init(Graph *graph, Arena *arena, uint32_t blocks, uint32_t edges) {
    graph_init(graph, arena, blocks, edges, blocks + 1);
    graph->list_phi_arguments = leave_arguments_unknown;
    graph->summarize_block = leave_summary_empty;
    graph->list_warning_conditions = list_warning_conditions;
    graph->source = NEW(arena, WarningConditions, blocks);
}

BlockSummary *stored_get_summary(Graph *graph, BlockId block) {
    return (BlockSummary *)graph_get_summary(graph, block);
}

WarningConditions *stored_get_warning_conditions(Graph *graph, BlockId block) {
    return (WarningConditions *)graph->source + block;
}

const Term **stored_get_arguments(Graph *graph, const Term *phi) {
    return (const Term **)graph_get_phi_arguments(graph, phi);
}

/* The iterative algorithm of Cooper, Harvey and Kennedy, starting from a spanning tree. */
static void find_dominators(Graph *graph) {
    Block *blocks = graph->blocks;
    for (const Edge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++)
        if (edge->from < edge->to)
            blocks[edge->to].dominator = edge->from;
    for (bool changed = true; changed;) {
        changed = false;
        for (const Edge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++) {
            BlockId *dominator = &blocks[edge->to].dominator;
            for (BlockId other = edge->from; other != *dominator;) {
                changed |= *dominator > other;
                BlockId *lower = *dominator > other ? dominator : &other;
                *lower = blocks[*lower].dominator;
            }
        }
    }
}

/* Outer headers come first, so an inner loop takes its blocks from the loop around it. */
static void find_loop(Graph *graph, BlockId header, BlockId *stack) {
    LoopId loop = graph->loop_count, parent = graph->blocks[header].loop;
    uint32_t count = 0;
    for (stack[count++] = header; count;) {
        BlockId id = stack[--count];
        for (uint32_t i = 0; i < graph->blocks[id].in_count; i++) {
            BlockId from = graph->edges[graph->blocks[id].in[i]].from;
            if (graph_dominates(graph, header, from) && graph->blocks[from].loop != loop) {
                graph->blocks[from].loop = loop;
                stack[count++] = from;
            }
        }
    }
    if (graph->blocks[header].loop == loop)
        graph->loops[graph->loop_count++] = (Loop){.header = header, .parent = parent};
}

void stored_finish(Graph *graph, const bool *no_loops) {
    find_dominators(graph);
    graph_finish(graph);
    BlockId *stack = NEW(graph->arena, BlockId, graph->block_count);
    for (BlockId id = 1; id < graph->block_count; id++)
        if (!no_loops || !no_loops[id])
            find_loop(graph, id, stack);
}

void stored_estimate_frequencies(Graph *graph) {
    bool *estimated = NEW(graph->arena, bool, graph->block_count);
    for (BlockId id = 0; id < graph->block_count; id++)
        if ((estimated[id] = graph->blocks[id].frequency < 0))
            graph->blocks[id].frequency = 0;
    for (unsigned sweep = 0; sweep < FREQUENCY_SWEEPS; sweep++)
        for (BlockId id = 0; id < graph->block_count; id++) {
            const double maximum = 1e9;
            double sum = id == ENTRY_BLOCK_ID;
            for (uint32_t i = 0; estimated[id] && i < graph->blocks[id].in_count; i++) {
                const Edge *edge = &graph->edges[graph->blocks[id].in[i]];
                sum += graph->blocks[edge->from].frequency * edge->probability;
            }
            if (estimated[id])
                graph->blocks[id].frequency = (float)MIN(sum, maximum);
        }
}

bool stored_is_available(const Graph *graph, const Term *term, BlockId block) {
    for (unsigned i = 0; i < term->leaf_count; i++)
        if (!graph_dominates(graph, term->leaves[i]->block, block))
            return false;
    return true;
}

/* Graph construction, dominator tree numbering and accessors. */
#include "core/ir/graph.h"

#include "core/support/assertions.h"
#include "core/support/params.h"

#include <stdlib.h>

void graph_init(Graph *graph, Arena *arena, uint32_t blocks, uint32_t edges, uint32_t loops) {
    JT_ASSERT(blocks > 0, "a graph needs an entry block");
    *graph = (Graph){.arena = arena,
                     .terms = {.arena = arena},
                     .blocks = NEW(arena, Block, blocks),
                     .edges = NEW(arena, Edge, edges),
                     .loops = NEW(arena, Loop, loops),
                     .block_count = blocks,
                     .loop_count = 1,
                     .has_diagnosed_function = true};
}

Edge *graph_add_edge(Graph *graph, BlockId from, BlockId to, uint32_t position) {
    JT_ASSERT(from < graph->block_count && to < graph->block_count,
              "edge b%u -> b%u is outside a graph of %u blocks", from, to, graph->block_count);
    JT_ASSERT(!graph->blocks[from].out_count || graph->edges[graph->edge_count - 1].from == from,
              "the outgoing edges of b%u are not consecutive", from);
    if (!graph->blocks[from].out_count++)
        graph->blocks[from].first_out = graph->edge_count;
    graph->blocks[to].in_count++;
    Edge *edge = &graph->edges[graph->edge_count++];
    *edge = (Edge){.from = from, .to = to, .position = position};
    return edge;
}

static void list_incoming_edges(Graph *graph) {
    EdgeId *next = NEW(graph->arena, EdgeId, graph->edge_count);
    for (BlockId id = 0; id < graph->block_count; id++) {
        graph->blocks[id].in = next;
        next += graph->blocks[id].in_count;
    }
    for (EdgeId id = 0; id < graph->edge_count; id++) {
        const Edge *edge = &graph->edges[id];
        Block *to = &graph->blocks[edge->to];
        JT_ASSERT(edge->position < to->in_count && !to->in[edge->position],
                  "edge b%u -> b%u has the duplicate or invalid position %u", edge->from, edge->to,
                  edge->position);
        to->in[edge->position] = id;
    }
}

static void number_dominator_tree(Graph *graph) {
    Block *blocks = graph->blocks;
    /* Compute the preorder offset of each block from its dominator, then accumulate the offsets. */
    for (BlockId id = graph->block_count - 1; id > ENTRY_BLOCK_ID; id--) {
        JT_ASSERT(blocks[id].dominator < id, "b%u does not follow its dominator b%u", id,
                  blocks[id].dominator);
        Block *dominator = &blocks[blocks[id].dominator];
        blocks[id].preorder = dominator->dominated_count + 1;
        dominator->dominated_count += ++blocks[id].dominated_count;
    }
    blocks[ENTRY_BLOCK_ID].dominated_count++;
    for (BlockId id = 1; id < graph->block_count; id++)
        blocks[id].preorder += blocks[blocks[id].dominator].preorder;
}

/* Also detects irreducible regions: a retreating edge that is not a back edge. */
static void compute_last_reaching_blocks(Graph *graph) {
    Block *blocks = graph->blocks;
    for (EdgeId id = 0; id < graph->edge_count; id++) {
        const Edge *edge = &graph->edges[id];
        if (edge->from < edge->to)
            continue;
        blocks[edge->to].last_reaching_block =
            MAX(blocks[edge->to].last_reaching_block, edge->from);
        graph->irreducible |= !graph_is_back_edge(graph, edge);
    }
    for (BlockId first = 0; first < graph->block_count;) {
        BlockId last = first;
        for (BlockId id = first; id <= last; id++)
            last = MAX(last, blocks[id].last_reaching_block);
        while (first <= last)
            blocks[first++].last_reaching_block = last;
    }
}

void graph_finish(Graph *graph) {
    list_incoming_edges(graph);
    number_dominator_tree(graph);
    compute_last_reaching_blocks(graph);
}

Test test_build_if(Graph *graph, const Term *condition) {
    JT_ASSERT(condition->width == 1, "the condition of an if has %d bits", condition->width);
    static const Range one = {.width = 1, .count = 1, .intervals = {{1, 1}}};
    Test test = {TEST_IF, condition, .sets = NEW(graph->arena, const Range *, 2)};
    test.sets[TRUE_SUCCESSOR] = &one;
    if (condition->op == OP_MEMBER) {
        test.condition = condition->operands[0];
        test.sets[TRUE_SUCCESSOR] = condition->set;
    }
    Range complement;
    range_complement(&complement, test.sets[TRUE_SUCCESSOR]);
    test.sets[FALSE_SUCCESSOR] = range_clone(graph->arena, &complement);
    return test;
}

static int compare_cases(const void *a, const void *b) {
    return COMPARE(((const Case *)a)->interval.lo, ((const Case *)b)->interval.lo);
}

Test test_build_switch(Graph *graph, const Term *condition, Case *cases, uint32_t case_count,
                       uint32_t default_successor, uint32_t successor_count) {
    qsort(cases, case_count, sizeof *cases, compare_cases);
    Case *all_cases = NEW(graph->arena, Case, 2 * case_count + 1);
    uint32_t count = 0;
    WideInt next = 0;
    for (uint32_t i = 0; i < case_count; i++) {
        JT_ASSERT(next <= cases[i].interval.lo && cases[i].interval.lo <= cases[i].interval.hi &&
                      cases[i].interval.hi <= get_width_mask(condition->width),
                  "case %u overlaps another, is empty or exceeds %d bits", i, condition->width);
        if (cases[i].interval.lo > next)
            all_cases[count++] =
                (Case){{(uint64_t)next, cases[i].interval.lo - 1}, default_successor};
        all_cases[count++] = cases[i];
        next = (WideInt)cases[i].interval.hi + 1;
    }
    if (next <= get_width_mask(condition->width))
        all_cases[count++] =
            (Case){{(uint64_t)next, get_width_mask(condition->width)}, default_successor};

    Range *sets = NEW(graph->arena, Range, successor_count);
    Test test = {TEST_SWITCH, condition, NEW(graph->arena, const Range *, successor_count),
                 all_cases,   count,     false};
    for (uint32_t i = 0; i < successor_count; i++) {
        range_clear(&sets[i], condition->width);
        test.sets[i] = &sets[i];
    }
    for (uint32_t i = 0; i < count; i++) {
        JT_ASSERT(all_cases[i].successor < successor_count, "case %u selects successor %u of %u", i,
                  all_cases[i].successor, successor_count);
        range_add(&sets[all_cases[i].successor], all_cases[i].interval.lo,
                  all_cases[i].interval.hi);
    }
    return test;
}

void graph_add_assumption(Graph *graph, BlockId block, const Term *term, const Range *set) {
    if (!term->leaf_count || range_is_varying(set))
        return;
    for (unsigned i = 0; i < term->leaf_count; i++) {
        int count = 0;
        for (const Assumption *each = term->leaves[i]->assumptions; each; each = each->next)
            count++;
        if (count >= params.max_assumptions_per_leaf)
            return;
    }
    Constraint constraint = {term, range_clone(graph->arena, set)};
    *PUSH(graph->arena, graph->blocks[block].assumptions) = constraint;
    for (unsigned i = 0; i < term->leaf_count; i++) {
        Assumption *assumption = NEW(graph->arena, Assumption, 1);
        *assumption = (Assumption){constraint, block, term->leaves[i]->assumptions};
        ((Term *)term->leaves[i])->assumptions = assumption;
    }
}

bool graph_has_assumption(const Graph *graph, BlockId block, const Term *term) {
    for (const Assumption *each = term->leaf_count ? term->leaves[0]->assumptions : nullptr; each;
         each = each->next)
        if (each->constraint.term == term && graph_dominates(graph, each->block, block))
            return true;
    return false;
}

Constraint graph_get_edge_constraint(const Graph *graph, EdgeId edge) {
    const Block *from = &graph->blocks[graph->edges[edge].from];
    if (!from->branch || !from->branch->test.sets)
        return NO_CONSTRAINT;
    return (Constraint){from->branch->test.condition,
                        from->branch->test.sets[edge - from->first_out]};
}

const Term *const *graph_get_phi_arguments(Graph *graph, const Term *phi) {
    JT_ASSERT(phi->op == OP_PHI, "term %u is not a PHI", phi->id);
    if (!phi->arguments) {
        ((Term *)phi)->arguments =
            NEW(graph->arena, const Term *, graph->blocks[phi->block].in_count);
        graph->list_phi_arguments(graph, phi, phi->arguments);
    }
    return phi->arguments;
}

const BlockSummary *graph_get_summary(Graph *graph, BlockId block) {
    if (!graph->blocks[block].summary) {
        BlockSummary *summary = NEW(graph->arena, BlockSummary, 1);
        graph->summarize_block(graph, block, summary);
        graph->blocks[block].summary = summary;
    }
    return graph->blocks[block].summary;
}

bool graph_is_in_loop(const Graph *graph, BlockId block, LoopId loop) {
    LoopId enclosing = graph->blocks[block].loop;
    while (enclosing != loop && enclosing != NO_LOOP)
        enclosing = graph->loops[enclosing].parent;
    return enclosing == loop;
}

uint32_t graph_count_exits(const Graph *graph, BlockId id, LoopId loop) {
    const Block *block = &graph->blocks[id];
    uint32_t exit_count = 0;
    for (uint32_t i = 0; i < block->out_count; i++)
        exit_count += !graph_is_in_loop(graph, graph->edges[block->first_out + i].to, loop);
    return exit_count;
}

double graph_compute_inflow(const Graph *graph, BlockId block) {
    double inflow = 0;
    for (uint32_t i = 0; i < graph->blocks[block].in_count; i++) {
        const Edge *edge = &graph->edges[graph->blocks[block].in[i]];
        inflow += (double)graph->blocks[edge->from].frequency * edge->probability;
    }
    return inflow;
}

static bool is_constant_step(const Term *next, const Term *leaf) {
    return OP_ADD <= next->op && next->op <= OP_POINTER_ADD && next->operands[0] == leaf &&
           next->operands[1]->op == OP_CONSTANT;
}

bool graph_is_induction_variable(Graph *graph, const Term *leaf, BlockId block) {
    if (leaf->op != OP_PHI || !graph_is_header(graph, leaf->block) ||
        graph->blocks[leaf->block].loop != graph->blocks[block].loop)
        return false;
    const Block *header = &graph->blocks[leaf->block];
    for (uint32_t i = 0; i < header->in_count; i++) {
        if (!graph_is_back_edge(graph, &graph->edges[header->in[i]]))
            continue;
        const Term *next = graph_get_phi_arguments(graph, leaf)[i];
        if (!next || !is_constant_step(next, leaf))
            return false;
    }
    return true;
}

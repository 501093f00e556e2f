/* Generates the edges, then each block's values and branch from the values of its dominators, and
   last the PHI arguments, which may be defined in an earlier iteration of a loop. */
#include "generate.h"

#include "formula.h"
#include "sample.h"
#include "stored_graph.h"

constexpr unsigned MAX_BLOCKS = 28;
constexpr unsigned MAX_EDGES_OUT = 5;
constexpr unsigned MAX_POOL_SIZE = 24;
constexpr unsigned LABEL_WIDTH = 16;

typedef struct {
    const Term *at[MAX_POOL_SIZE];
    uint32_t count;
} Values;

typedef struct {
    Graph *graph;
    unsigned width;              /* of most values */
    Values *values;              /* by block: those available at its end */
    VECTOR(const Term *) tested; /* conditions so far */
    VECTOR(const Term *) phis;
} Generator;

static void add_unique_edge(Graph *graph, BlockId from, BlockId to) {
    const Block *block = &graph->blocks[from];
    for (uint32_t i = 0; i < block->out_count; i++)
        if (graph->edges[block->first_out + i].to == to)
            return;
    graph_add_edge(graph, from, to, graph->blocks[to].in_count);
}

static void choose_probabilities(Graph *graph, const Block *block) {
    static const float relative_probabilities[] = {0.001F, 0.2F, 1, 1, 1, 5};
    Edge *edges = &graph->edges[block->first_out];
    float sum = 0;
    for (uint32_t i = 0; i < block->out_count; i++)
        sum += edges[i].probability = SAMPLE_OF(relative_probabilities);
    for (uint32_t i = 0; i < block->out_count; i++)
        edges[i].probability /= sum;
}

/* A retreating edge makes a loop, or an irreducible region if another skips its target. */
static void add_edges(Graph *graph) {
    static const unsigned counts[] = {1, 1, 1, 2, 2, 2, 2, 2, 2, 3, MAX_EDGES_OUT};
    unsigned backward = sample_below(30), max_step = 2 + sample_below(3);
    BlockId last = graph->block_count - 1;
    for (BlockId id = 0; id < last; id++) {
        for (unsigned n = id ? SAMPLE_OF(counts) : 1; n--;) {
            uint32_t step = sample_below(sample_chance(85) ? max_step : graph->block_count);
            if (n == 0 && !graph->blocks[id + 1].in_count)
                add_unique_edge(graph, id, id + 1);
            else if (sample_chance(backward))
                add_unique_edge(graph, id, id - MIN(id - 1, 2 * step));
            else
                add_unique_edge(graph, id, MIN(last, id + 1 + step));
        }
        choose_probabilities(graph, &graph->blocks[id]);
    }
}

static TermPool get_pool(const Generator *generator, BlockId id) {
    return (TermPool){&generator->graph->terms, generator->values[id].at,
                      generator->values[id].count};
}

static void add_to_pool(Generator *generator, BlockId id, const Term *term) {
    Values *values = &generator->values[id];
    if (term)
        values->at[values->count < MAX_POOL_SIZE ? values->count++ : sample_below(MAX_POOL_SIZE)] =
            term;
}

static const Term *create_leaf(Generator *generator, BlockId id, Opcode op, unsigned width) {
    Range range;
    sample_range(&range, width);
    if (op == OP_OPAQUE)
        return term_build_opaque(&generator->graph->terms, width, id,
                                 sample_chance(25) ? &range : nullptr);
    const Term *phi =
        term_build_phi(&generator->graph->terms, width, id, sample_chance(3) ? &range : nullptr, 0);
    stored_get_summary(generator->graph, id)->phi_count++;
    return *PUSH(generator->graph->arena, generator->phis) = phi;
}

static unsigned choose_width(const Generator *generator) {
    return sample_chance(80) ? generator->width : 1 + sample_below(8);
}

static void add_values(Generator *generator, BlockId id) {
    const Block *block = &generator->graph->blocks[id];
    generator->values[id] = generator->values[block->dominator];
    for (unsigned n = id ? sample_chance(30) : 2; n--;)
        add_to_pool(generator, id, create_leaf(generator, id, OP_OPAQUE, choose_width(generator)));
    for (unsigned n = block->in_count > 1 ? sample_below(3) : 0; n--;)
        add_to_pool(generator, id, create_leaf(generator, id, OP_PHI, choose_width(generator)));
    if (sample_chance(20)) {
        TermPool pool = get_pool(generator, id);
        add_to_pool(generator, id, formula_generate_value(&pool, choose_width(generator), 2)->term);
    }
}

static const Term *choose_condition(Generator *generator, BlockId id) {
    TermPool pool = get_pool(generator, id);
    const Term *condition = nullptr;
    if (generator->tested.count && sample_chance(25))
        condition = generator->tested.at[sample_below(generator->tested.count)];
    if (!condition || !stored_is_available(generator->graph, condition, id))
        condition = formula_generate_condition(&pool, sample_chance(60) ? 0 : 2)->term;
    if (!condition || sample_chance(15))
        condition = create_leaf(generator, id, OP_OPAQUE, 1);
    return *PUSH(generator->graph->arena, generator->tested) = condition;
}

static const Term *choose_branch_operands(Generator *generator, BlockId id, Branch *branch) {
    Graph *graph = generator->graph;
    const Term *condition = choose_condition(generator, id);
    branch->deciding_successor = sample_below(2);
    branch->operands = NEW(graph->arena, Test, MAX_BRANCH_OPERANDS);
    branch->operands[0] = test_build_if(graph, condition);
    for (unsigned n = 1, count = 2 + sample_below(MAX_BRANCH_OPERANDS - 1); n < count; n++) {
        const Term *operand = choose_condition(generator, id);
        const Term *combined = term_build_binary(
            &graph->terms, branch->deciding_successor == TRUE_SUCCESSOR ? OP_OR : OP_AND, condition,
            operand);
        if (!combined)
            break;
        condition = combined;
        branch->operands[n] = test_build_if(graph, operand);
        branch->operand_count = n + 1;
    }
    return condition;
}

static Test choose_switch(Generator *generator, BlockId id) {
    Graph *graph = generator->graph;
    TermPool pool = get_pool(generator, id);
    const Term *condition =
        formula_generate_value(&pool, generator->width, sample_chance(30))->term;
    condition = condition ? condition : pool.at[0];
    uint32_t successors = graph->blocks[id].out_count, count = 0;
    Case cases[3 * MAX_EDGES_OUT];
    for (uint64_t next = 0;
         count < 3 * successors && next + 1 < get_width_mask(condition->width);) {
        uint64_t last = next + sample_chance(20);
        cases[count++] = (Case){{next, last}, sample_below(successors)};
        next = last + 1 + sample_chance(20);
    }
    return test_build_switch(graph, condition, cases, count, sample_below(successors), successors);
}

static Test choose_computed_goto(Generator *generator, BlockId id) {
    Graph *graph = generator->graph;
    const Block *block = &graph->blocks[id];
    const Term *target = term_build_phi(&graph->terms, LABEL_WIDTH, id, nullptr, 0);
    for (uint32_t i = 0; i < block->in_count; i++)
        stored_get_arguments(graph, target)[i] =
            term_build_label(&graph->terms, LABEL_WIDTH,
                             graph->edges[block->first_out + sample_below(block->out_count)].to);
    for (uint32_t i = 0; i < block->out_count; i++)
        graph->edges[block->first_out + i].abnormal = true;
    return (Test){.kind = TEST_COMPUTED_GOTO, .condition = target};
}

/* The condition may be tested elsewhere too. Its set is the one that excludes fewer runs. */
static void add_assumption(Generator *generator, BlockId id) {
    Graph *graph = generator->graph;
    Test test = test_build_if(graph, choose_condition(generator, id));
    const Range *set =
        test.sets[range_is_constant(test.sets[TRUE_SUCCESSOR]) ? FALSE_SUCCESSOR : TRUE_SUCCESSOR];
    if (set->count)
        graph_add_assumption(graph, id, test.condition, set);
}

static void mark_forwarded_comparisons(Graph *graph, const Block *block, Branch *branch) {
    for (uint32_t i = 0; i < block->in_count; i++) {
        Edge *edge = &graph->edges[block->in[i]];
        if (graph->blocks[edge->from].out_count == 1 && sample_chance(70))
            branch->has_forwarded_comparison = edge->forwards_comparison = true;
    }
}

static void add_branch(Generator *generator, BlockId id) {
    Graph *graph = generator->graph;
    Block *block = &graph->blocks[id];
    if (sample_chance(4)) {
        graph->edges[block->first_out].exceptional = sample_chance(30);
        return;
    }
    Branch *branch = NEW(graph->arena, Branch, 1);
    if (block->in_count > 1 && sample_chance(3))
        branch->test = choose_computed_goto(generator, id);
    else if (block->out_count > 2 || sample_chance(5))
        branch->test = choose_switch(generator, id);
    else
        branch->test =
            test_build_if(graph, sample_chance(20) ? choose_branch_operands(generator, id, branch)
                                                   : choose_condition(generator, id));
    if (branch->test.kind == TEST_IF && block->in_count > 1 && sample_chance(25))
        mark_forwarded_comparisons(graph, block, branch);
    branch->guards_unreachable = sample_chance(1);
    block->branch = branch;
}

static void add_summary(Generator *generator, BlockId id) {
    static const int sizes[] = {0, 0, 0, 1, 2, 5, 30};
    Graph *graph = generator->graph;
    Block *block = &graph->blocks[id];
    BlockSummary *summary = stored_get_summary(graph, id);
    summary->branch_size = block->branch ? 2 + 2 * (int)block->branch->operand_count : 0;
    summary->size = summary->branch_size + SAMPLE_OF(sizes);
    summary->has_call = sample_chance(15);
    summary->has_side_effects = summary->has_call || sample_chance(20);
    summary->has_trapping_test = block->branch && sample_chance(5);
    summary->calls_diagnosed_function = sample_chance(1);
    summary->uncopyable = id == ENTRY_BLOCK_ID || sample_chance(2);
    for (uint32_t i = 0; i < block->in_count; i++)
        summary->uncopyable |=
            graph->edges[block->in[i]].abnormal || graph->edges[block->in[i]].exceptional;
    block->selects_undefined = sample_chance(1);
    block->cold = sample_chance(2);
    block->frequency = -1;
    if (sample_chance(2)) {
        Test warning_condition = test_build_if(graph, choose_condition(generator, id));
        *PUSH(graph->arena, *stored_get_warning_conditions(graph, id)) = warning_condition;
    }
}

static const Term *choose_argument(Generator *generator, uint32_t index, BlockId from) {
    Graph *graph = generator->graph;
    const Term *phi = generator->phis.at[index];
    TermPool pool = get_pool(generator, from);
    unsigned kind = sample_below(20);
    if (kind == 0)
        return nullptr;
    if (kind < 9)
        return term_build_constant(&graph->terms, phi->width,
                                   sample_chance(70) ? sample_below(4)
                                                     : sample_pattern(phi->width));
    /* The PHI itself, or its neighbour, which swaps the two in each iteration. */
    const Term *other_phi = generator->phis.at[MIN(index ^ (kind & 1), generator->phis.count - 1)];
    if (kind < 14 && other_phi->width == phi->width && stored_is_available(graph, other_phi, from))
        return other_phi;
    return formula_generate_value(&pool, phi->width, (int)sample_below(2))->term;
}

static void choose_settings(Settings *settings) {
    static const uint32_t growths[] = {DEFAULT_GROWTH_PERCENT, DEFAULT_GROWTH_PERCENT,
                                       DEFAULT_GROWTH_PERCENT, 5};
    static const InstanceId ids[] = {INSTANCE_EARLY, INSTANCE_BEFORE_LOOPS, INSTANCE_AFTER_VRP,
                                     INSTANCE_LATE,  INSTANCE_LATE,         INSTANCE_FINAL};
    *settings = (Settings){.instance = &instances[SAMPLE_OF(ids)]};
    settings->growth_percent = SAMPLE_OF(growths);
    settings->max_growth = sample_chance(50);
    settings->strict_loops = sample_chance(10);
    settings->for_size = sample_chance(10);
    settings->is_vectorizer_disabled = sample_chance(10);
    settings->has_measured_profile = sample_chance(10);
    settings->hotness = sample_chance(80) ? 1 : 16;
    settings->remaining_threads = sample_chance(95) ? UINT32_MAX : sample_below(4);
}

void generate_graph(Graph *graph, Settings *settings, Arena *arena, uint64_t seed) {
    static const unsigned widths[] = {2, 3, 3, 4, 4, 8, 8, 32, 64};
    sample_set_seed(seed);
    choose_settings(settings);
    uint32_t count = 5 + sample_below(MAX_BLOCKS - 4);
    Generator generator = {
        .graph = graph, .width = SAMPLE_OF(widths), .values = NEW(arena, Values, count)};
    stored_init(graph, arena, count, count * MAX_EDGES_OUT);
    add_edges(graph);
    stored_finish(graph, nullptr);
    for (BlockId id = 0; id < count; id++) {
        add_values(&generator, id);
        if (sample_chance(6))
            add_assumption(&generator, id);
        if (graph->blocks[id].out_count > 1)
            add_branch(&generator, id);
    }
    for (BlockId id = 0; id < count; id++)
        add_summary(&generator, id);
    for (uint32_t index = 0; index < generator.phis.count; index++) {
        const Term *phi = generator.phis.at[index];
        const Block *block = &graph->blocks[phi->block];
        for (uint32_t i = 0; i < block->in_count; i++)
            stored_get_arguments(graph, phi)[i] =
                choose_argument(&generator, index, graph->edges[block->in[i]].from);
    }
    for (LoopId loop = 1; loop < graph->loop_count; loop++)
        graph->loops[loop].unrolled = sample_chance(5);
    stored_estimate_frequencies(graph);
}

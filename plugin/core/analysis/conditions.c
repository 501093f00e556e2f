/* The index of dominating conditions. The conditions of a leaf are sorted in dominator preorder,
   so a lookup is a binary search. */
#include "core/analysis/conditions.h"

#include "core/analysis/range_state.h"
#include "core/support/assertions.h"
#include "core/support/params.h"

struct LeafTests {
    DominatingCondition *conditions;
    uint32_t count, edge_count;
    BlockId first_test;
};

/* Returns the only incoming edge of BLOCK that is not a back edge, or NONE. */
static EdgeId find_dominating_edge(const Graph *graph, const Block *block) {
    EdgeId entry_edge = NONE;
    for (uint32_t i = 0; i < block->in_count; i++) {
        const Edge *edge = &graph->edges[block->in[i]];
        if (graph_is_back_edge(graph, edge))
            continue;
        if (entry_edge != NONE)
            return NONE;
        entry_edge = block->in[i];
    }
    return entry_edge;
}

/* Returns the first of DOMINATING and its outer conditions that holds in BLOCK, or null. */
static const DominatingCondition *
find_enclosing_condition(const Graph *graph, const DominatingCondition *dominating, BlockId block) {
    while (dominating && !graph_dominates(graph, dominating->start, block))
        dominating = dominating->outer;
    return dominating;
}

static void add_condition(const Graph *graph, LeafTests *tests, Constraint constraint,
                          BlockId start) {
    if (!tests->conditions)
        tests->conditions = NEW(graph->arena, DominatingCondition, tests->edge_count);
    JT_ASSERT(tests->count < tests->edge_count,
              "a leaf has more conditions than its %u branch edges", tests->edge_count);
    const DominatingCondition *last = tests->count ? &tests->conditions[tests->count - 1] : nullptr;
    tests->conditions[tests->count++] = (DominatingCondition){
        constraint, start, find_enclosing_condition(graph, last, start), nullptr};
}

void conditions_init(ConditionIndex *conditions, const Graph *graph) {
    LeafTests *tests_by_leaf = NEW(graph->arena, LeafTests, graph->terms.count);
    BlockId *preorder_blocks = NEW(graph->arena, BlockId, graph->block_count);
    *conditions = (ConditionIndex){graph, tests_by_leaf, graph->terms.count};

    for (BlockId id = graph->block_count; id--;) {
        const Block *block = &graph->blocks[id];
        preorder_blocks[block->preorder] = id;
        for (unsigned i = 0; block->branch && i < block->branch->test.condition->leaf_count; i++) {
            LeafTests *tests = &tests_by_leaf[block->branch->test.condition->leaves[i]->id];
            tests->edge_count += block->out_count;
            tests->first_test = id;
        }
    }
    for (uint32_t order = 1; order < graph->block_count; order++) {
        EdgeId edge = find_dominating_edge(graph, &graph->blocks[preorder_blocks[order]]);
        Constraint constraint =
            edge == NONE ? NO_CONSTRAINT : graph_get_edge_constraint(graph, edge);
        for (unsigned i = 0; constraint.term && i < constraint.term->leaf_count; i++)
            add_condition(graph, &tests_by_leaf[constraint.term->leaves[i]->id], constraint,
                          preorder_blocks[order]);
    }
}

static const LeafTests *get_leaf_tests(const ConditionIndex *conditions, const Term *leaf) {
    static const LeafTests untested;
    return leaf->id < conditions->term_count ? &conditions->tests_by_leaf[leaf->id] : &untested;
}

const DominatingCondition *conditions_find_innermost(const ConditionIndex *conditions,
                                                     const Term *leaf, BlockId block) {
    const LeafTests *tests = get_leaf_tests(conditions, leaf);
    const Block *blocks = conditions->graph->blocks;
    uint32_t low = 0, high = tests->count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (blocks[tests->conditions[middle].start].preorder <= blocks[block].preorder)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? find_enclosing_condition(conditions->graph, &tests->conditions[low - 1], block)
               : nullptr;
}

/* Computes and caches the range of LEAF under DOMINATING and up to DEPTH outer conditions. */
static const Range *compute_leaf_range(Arena *arena, DominatingCondition *dominating,
                                       const Term *leaf, int depth) {
    if (dominating->range)
        return dominating->range;
    const Range *outer =
        dominating->outer && depth > 0
            ? compute_leaf_range(arena, (DominatingCondition *)dominating->outer, leaf, depth - 1)
            : nullptr;
    RangeState state;
    Range range;
    range_state_init(&state, false);
    if ((!outer || range_state_assume(&state, leaf, outer)) &&
        range_state_assume(&state, dominating->constraint.term, dominating->constraint.set))
        range_state_get_range(&state, leaf, &range);
    else
        range_clear(&range, leaf->width);
    return dominating->range = range_clone(arena, &range);
}

const Range *conditions_get_range(const ConditionIndex *conditions,
                                  const DominatingCondition *dominating, const Term *leaf) {
    return compute_leaf_range(conditions->graph->arena, (DominatingCondition *)dominating, leaf,
                              params.max_merged_conditions);
}

BlockId conditions_find_first_test(const ConditionIndex *conditions, const Term *leaf) {
    const LeafTests *tests = get_leaf_tests(conditions, leaf);
    return tests->edge_count ? tests->first_test : NONE;
}

uint32_t conditions_count_edges(const ConditionIndex *conditions, const Term *leaf) {
    return get_leaf_tests(conditions, leaf)->edge_count;
}

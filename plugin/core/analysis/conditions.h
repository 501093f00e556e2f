/* For each leaf, the branch conditions that use it, indexed by the blocks that they dominate.

   Such a condition constrains the current value of the leaf: the definition of the leaf
   dominates the branch, so a path that redefines the leaf must take the same edge again. */
#ifndef JT_CONDITIONS_H
#define JT_CONDITIONS_H

#include "core/ir/graph.h"

typedef struct DominatingCondition DominatingCondition;
struct DominatingCondition {
    Constraint constraint;
    BlockId start;                    /* it holds in the blocks that START dominates */
    const DominatingCondition *outer; /* the next one on the same leaf that holds at START */
    const Range *range;               /* see conditions_get_range */
};

typedef struct LeafTests LeafTests;

typedef struct {
    const Graph *graph;
    LeafTests *tests_by_leaf; /* by term id */
    uint32_t term_count;
} ConditionIndex;

void conditions_init(ConditionIndex *conditions, const Graph *graph);

/* Returns the innermost condition on LEAF that holds in BLOCK, or null. */
const DominatingCondition *conditions_find_innermost(const ConditionIndex *conditions,
                                                     const Term *leaf, BlockId block);

/* Returns the range of LEAF under DOMINATING and its outer conditions. The result is cached. */
const Range *conditions_get_range(const ConditionIndex *conditions,
                                  const DominatingCondition *dominating, const Term *leaf);

/* Returns the number of outgoing edges of the branches that use LEAF. */
uint32_t conditions_count_edges(const ConditionIndex *conditions, const Term *leaf);

/* Returns the lowest id of a block whose branch uses LEAF, or NONE. */
BlockId conditions_find_first_test(const ConditionIndex *conditions, const Term *leaf);

#endif

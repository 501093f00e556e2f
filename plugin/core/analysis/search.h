/* The backward search from one test.

   A node is a query at the end of a block. It has one step for each edge into that block: either
   an outcome, or the node of the translated query in the predecessor. Paths with the same query in
   the same block share a node, so the cost is proportional to blocks times queries and not to the
   number of paths.

            if (locked)             The steps of node (C, locked) lead to (A, locked) and
            /         \             (B, locked), and their steps lead to (J, locked). The two steps
         true        false          of that node are outcomes: true and false.
            \         /
                 J                  The two edges into J are the deciding edges. Four paths lead
               /   \                from them to the test, through four nodes.
              A     B
               \   /
           C: if (locked)                                                                       */
#ifndef JT_SEARCH_H
#define JT_SEARCH_H

#include "core/analysis/solver.h"

typedef uint32_t NodeId;

constexpr unsigned MAX_QUERIES_PER_BLOCK = 8;
constexpr NodeId ROOT_NODE = 0;

typedef struct {
    Outcome outcome;
    NodeId node; /* NONE unless the outcome is unknown and the search continued */
} Step;

constexpr Step UNKNOWN_STEP = {{OUTCOME_UNKNOWN, {0}}, NONE};

typedef struct {
    Query query;
    BlockId block;
    int distance;        /* size from here to the test, on the first path found */
    uint32_t slot;       /* index among the nodes of its block */
    uint32_t first_step; /* NONE if the node was not expanded */
} Node;

typedef struct {
    uint32_t count;
    NodeId nodes[MAX_QUERIES_PER_BLOCK];
} BlockNodes;

/* A search continues past most of these limits while it may still prove that all paths have one
   outcome, because such a proof needs no copy. */
typedef struct {
    uint32_t max_nodes;
    uint32_t step_limit; /* the work after which a search without a deciding edge ends */
    int max_distance;    /* the largest size whose copy could be profitable */
    /* The loop whose back edges are followed: NO_LOOP for all loops, NONE for none. An outcome on
       a back edge itself is always found. */
    LoopId back_edge_loop;
    float max_header_frequency; /* back edges to a more frequent header are not followed */
    bool follows_loop_entries;  /* whether to continue from a header to its preheader */
} SearchLimits;

/* One Search is reused for all tests of a graph. */
typedef struct {
    Graph *graph;
    ConditionIndex conditions;
    const Test *test;
    SearchLimits limits;
    VECTOR(Node) nodes;
    VECTOR(Step) steps;
    VECTOR(EdgeId) deciding_edges; /* may hold duplicates */
    VECTOR(const TwoWaySwitch *) two_way_switches;
    BlockNodes *nodes_by_block;
    Outcome common_outcome; /* of all executable paths; it needs no copy */
    bool is_uniform;        /* whether all paths so far have that outcome */
    bool reached_size_limit, reached_distance_limit;
    uint64_t work; /* steps of all searches and candidates, charged to the work budget */
} Search;

void search_init(Search *search, Graph *graph);

/* Returns false for the most common branches that no path decides: the test of a new value that
   nothing else tests, and the exit test of an induction variable. */
[[nodiscard]] bool search_is_searchable(const Search *search, BlockId block);

/* Searches backward from TEST at the end of BLOCK. The result replaces the previous one. */
void search_run(Search *search, BlockId block, const Test *test, SearchLimits limits);

/* Replaces the result by one whose deciding edges are those that forward a comparison to the
   branch of BLOCK. A copy for such an edge branches on the comparison instead of on its value. */
void search_find_comparisons(Search *search, BlockId block);

/* Returns the step of NODE for EDGE, an incoming edge of its block. */
static inline Step search_get_step(const Search *search, const Node *node, const Edge *edge) {
    return node->first_step == NONE ? UNKNOWN_STEP
                                    : search->steps.at[node->first_step + edge->position];
}

#endif

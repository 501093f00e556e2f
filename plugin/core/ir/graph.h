/* The IR of one function: blocks, edges, loops and branch conditions.

   Block 0 is the entry, every block is reachable, and a block's id is greater than that of its
   immediate dominator. The search is fastest if the ids are in reverse postorder. After
   graph_finish the CFG is immutable: only terms are added, and block summaries and PHI arguments
   are computed on demand. */
#ifndef JT_GRAPH_H
#define JT_GRAPH_H

#include "core/ir/term.h"

typedef uint32_t EdgeId;
typedef uint32_t LoopId;

constexpr BlockId ENTRY_BLOCK_ID = 0;
constexpr LoopId NO_LOOP = 0;
constexpr unsigned MAX_BRANCH_OPERANDS = 4;

typedef struct {
    Interval interval;
    uint32_t successor;
} Case;

typedef enum : uint32_t { TEST_IF, TEST_SWITCH, TEST_COMPUTED_GOTO } TestKind;

/* Maps the value of CONDITION to a successor index. Successor I of a branch is its Ith outgoing
   edge. */
typedef struct {
    TestKind kind;
    const Term *condition;
    const Range **sets; /* by successor: values that may select it; null for a computed goto */
    const Case *cases;  /* TEST_SWITCH: ascending, and covering every value */
    uint32_t case_count;
    bool ignores_quiet_markers; /* solve it as GCC would, which may lose an exception */
} Test;

enum { TRUE_SUCCESSOR, FALSE_SUCCESSOR };

/* A switch whose index has one of two values, so that an `if` can replace it. */
typedef struct {
    uint64_t value;
    uint32_t successors[2]; /* if the index equals VALUE, and otherwise */
} TwoWaySwitch;

typedef struct {
    Test test;
    /* The operands of `a & b & ...` or `a | b | ...`. An operand that selects DECIDING_SUCCESSOR
       decides the branch. One that selects the other successor can be dropped. */
    Test *operands;
    uint32_t operand_count, deciding_successor;
    /* A branch that guards __builtin_unreachable provides constraints but is never removed. */
    bool guards_unreachable;
    bool is_requested;             /* by a pragma: it is threaded as under growth=max */
    bool has_forwarded_comparison; /* see Edge.forwards_comparison */
} Branch;

constexpr int TEST_SIZE = 2; /* of a plain comparison and jump */

typedef struct {
    int size;        /* of all statements, the branch included */
    int branch_size; /* of the branch and the statements that only it uses */
    int phi_count;   /* of PHIs whose value is used for more than branching */
    bool uncopyable, has_call, has_side_effects /* stores, calls, or may trap */;
    bool has_trapping_test;
    bool has_const_call;           /* of a function such as cos, which has_call leaves out */
    bool calls_diagnosed_function; /* calls a function with an error or warning attribute */
    bool frees_used_pointer;       /* is a branch arm that frees a pointer used after the join */
} BlockSummary;

/* False-warning conditions: GCC warns about a statement if it can prove one of them true. */
typedef VECTOR(Test) WarningConditions;

/* A constraint that holds at the end of BLOCK, because the program is otherwise undefined. */
struct Assumption {
    Constraint constraint;
    BlockId block;
    const Assumption *next; /* of the same leaf */
};

typedef struct {
    BlockId from, to;
    uint32_t position; /* index among the incoming edges of TO and its PHI arguments */
    float probability;
    bool abnormal, exceptional;
    bool forwards_comparison; /* TO tests a PHI whose argument here is a comparison in FROM */
} Edge;

typedef struct {
    EdgeId first_out;
    uint32_t out_count, in_count;
    EdgeId *in;
    BlockId dominator;
    LoopId loop;
    float frequency; /* per call of the function */
    bool cold;
    bool merges_undefined, uses_undefined; /* a PHI has an undefined argument; its value is used */
    bool selects_undefined;                /* an outgoing edge passes such a value to a PHI */
    const Branch *branch;
    VECTOR(Constraint) assumptions;

    /* Derived data. */
    uint32_t preorder, dominated_count;
    bool is_in_irreducible_region; /* set by the planner */
    BlockId last_reaching_block;   /* no block with a greater id reaches this one */
    const BlockSummary *summary;
} Block;

typedef struct {
    BlockId header;
    LoopId parent;
    bool unrolled; /* by pragma */
} Loop;

typedef struct Graph Graph;
struct Graph {
    Arena *arena;
    TermTable terms;
    Block *blocks;
    Edge *edges;
    Loop *loops; /* loops[NO_LOOP] represents the whole function */
    uint32_t block_count, edge_count, loop_count;
    bool irreducible;
    float irreducible_frequency;   /* the highest of an irreducible region outside loops */
    bool has_repaired_frequencies; /* they no longer match the source's counts */
    bool has_diagnosed_function;   /* if false, no block calls one, so no summary is needed */

    /* Callbacks into SOURCE. They run on demand, because most blocks and PHIs are never visited. */
    void (*list_phi_arguments)(Graph *graph, const Term *phi, const Term **arguments);
    void (*summarize_block)(Graph *graph, BlockId block, BlockSummary *summary);
    void (*list_warning_conditions)(Graph *graph, BlockId block,
                                    WarningConditions *warning_conditions);
    void *source;
};

/* Initializes GRAPH with BLOCKS blocks, and capacity for EDGES edges and LOOPS loops, including
   NO_LOOP. */
void graph_init(Graph *graph, Arena *arena, uint32_t blocks, uint32_t edges, uint32_t loops);

/* Adds an edge. The outgoing edges of FROM must be added consecutively. POSITION is the index of
   the edge among the incoming edges of TO. */
Edge *graph_add_edge(Graph *graph, BlockId from, BlockId to, uint32_t position);

/* Computes the derived data. All edges and dominators must be set; terms are not needed. */
void graph_finish(Graph *graph);

/* Builds the test of an `if` on the one-bit term CONDITION. */
Test test_build_if(Graph *graph, const Term *condition);

/* Builds the test of a switch on CONDITION. CASES must be disjoint, and are sorted in place. All
   other values select DEFAULT_SUCCESSOR. */
Test test_build_switch(Graph *graph, const Term *condition, Case *cases, uint32_t case_count,
                       uint32_t default_successor, uint32_t successor_count);

/* Records that TERM is in SET at the end of BLOCK, unless a leaf of TERM has too many assumptions.
   It may be called at any time after graph_finish. */
void graph_add_assumption(Graph *graph, BlockId block, const Term *term, const Range *set);

/* Whether an assumption on TERM holds at the end of BLOCK. */
bool graph_has_assumption(const Graph *graph, BlockId block, const Term *term);

/* Returns the constraint that holds on EDGE, or NO_CONSTRAINT. */
Constraint graph_get_edge_constraint(const Graph *graph, EdgeId edge);

/* Returns the arguments of PHI, indexed by Edge.position. An unknown argument is null. */
const Term *const *graph_get_phi_arguments(Graph *graph, const Term *phi);
const BlockSummary *graph_get_summary(Graph *graph, BlockId block);
bool graph_is_in_loop(const Graph *graph, BlockId block, LoopId loop);

/* Returns the number of outgoing edges of BLOCK that leave LOOP. */
uint32_t graph_count_exits(const Graph *graph, BlockId block, LoopId loop);

/* Whether LEAF is a PHI of the loop of BLOCK that changes by a constant in each iteration. */
bool graph_is_induction_variable(Graph *graph, const Term *leaf, BlockId block);

/* Returns the frequency of BLOCK that its predecessors and their probabilities imply. */
double graph_compute_inflow(const Graph *graph, BlockId block);

static inline bool block_is_in_cycle(const Block *block) {
    return block->loop != NO_LOOP || block->is_in_irreducible_region;
}

static inline bool graph_dominates(const Graph *graph, BlockId dominator, BlockId block) {
    return graph->blocks[block].preorder - graph->blocks[dominator].preorder <
           graph->blocks[dominator].dominated_count;
}

static inline bool graph_is_header(const Graph *graph, BlockId block) {
    LoopId loop = graph->blocks[block].loop;
    return loop != NO_LOOP && graph->loops[loop].header == block;
}

static inline bool graph_is_back_edge(const Graph *graph, const Edge *edge) {
    return graph_dominates(graph, edge->to, edge->from);
}

#endif

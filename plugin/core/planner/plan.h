/* The plan: the CFG after threading, as versions of basic blocks joined by version edges.

   It starts with one version per block, and each thread refines it. It is plain data; neither the
   graph nor the GIMPLE changes until the plan is finished. */
#ifndef JT_PLAN_H
#define JT_PLAN_H

#include "core/ir/graph.h"

typedef uint32_t VersionId;

typedef struct {
    EdgeId edge; /* the edge of the graph that it instantiates */
    VersionId to;
    float probability;
} VersionEdge;

/* How the branch of a version differs from the original branch. */
typedef struct {
    EdgeId taken;              /* the only remaining edge, or NONE */
    uint8_t dropped_operands;  /* bit I is set if operand I is removed from the condition */
    bool has_fused_comparison; /* its only predecessor forwards a comparison to it */
    const TwoWaySwitch *two_way_switch; /* the `if` that replaces a switch, or null */
} Decision;

typedef struct {
    BlockId block;
    Decision decision;
    /* An undecided version has one edge for each edge of its block, in the same order. */
    uint32_t first_edge, edge_count;
    uint32_t in_count;
    double frequency;
    bool alive;
    VersionId next; /* the next live version of the same block */
} Version;

typedef struct {
    VersionId from;
    uint32_t version_edge; /* index in Plan.edges */
} IncomingEdge;

typedef struct {
    Graph *graph;
    VECTOR(Version) versions;
    VECTOR(VersionEdge) edges;
    /* By block: its oldest live version, which keeps the original basic block, or NONE. */
    VersionId *first;
    uint32_t *copy_counts; /* by block: the number of live versions after the first */

    /* Set when the plan is finished. */
    IncomingEdge **incoming; /* by version: in_count edges */
    bool *stale_loops;       /* by loop: whether its recorded iteration bounds may be invalid */
} Plan;

constexpr int WHOLE_TEST = -1;

/* The test that a thread decides. */
typedef struct {
    BlockId block;
    int operand; /* index in Branch.operands, or WHOLE_TEST */
} Target;

void plan_init(Plan *plan, Graph *graph);

/* Returns DECISION after TARGET is known to give SUCCESSOR. */
[[nodiscard]] Decision plan_refine_decision(const Graph *graph, Target target, Decision decision,
                                            uint32_t successor);

/* Decides TARGET for SUCCESSOR in all of its versions, and adds their frequencies to
 *DECIDED_FREQUENCY. Returns false if no version changed. */
[[nodiscard]] bool plan_decide_everywhere(Plan *plan, Target target, uint32_t successor,
                                          double *decided_frequency);

/* The edges of one version must be added consecutively. */
VersionId plan_add_version(Plan *plan, BlockId block, Decision decision);
void plan_add_edge(Plan *plan, VersionId from, VersionEdge edge);
void plan_redirect_edge(Plan *plan, VersionEdge *edge, VersionId to);

/* Removes version ID, and each version that loses its last incoming edge. */
void plan_remove_version(Plan *plan, VersionId id);

/* Removes unreachable versions and computes the incoming edges. */
void plan_finish(Plan *plan);

/* Returns the size of a version of BLOCK with DECISION. */
[[nodiscard]] int plan_get_version_size(Graph *graph, BlockId block, Decision decision);

static inline bool decision_is_undecided(Decision decision) {
    return decision.taken == NONE && !decision.two_way_switch;
}

static inline bool decision_is_equal(Decision a, Decision b) {
    return a.taken == b.taken && a.dropped_operands == b.dropped_operands &&
           a.has_fused_comparison == b.has_fused_comparison && a.two_way_switch == b.two_way_switch;
}

static inline VersionEdge *plan_get_edges(const Plan *plan, VersionId id) {
    return &plan->edges.at[plan->versions.at[id].first_edge];
}

static inline bool plan_is_duplicated(const Plan *plan, BlockId block) {
    return plan->copy_counts[block] != 0;
}

#define FOR_EACH_VERSION(id, plan, block)                                                          \
    for (VersionId id = (plan)->first[block]; (id) != NONE; (id) = (plan)->versions.at[id].next)

#define FOR_EACH_VERSION_EDGE(edge, plan, id)                                                      \
    for (VersionEdge *edge = plan_get_edges(plan, id);                                             \
         (edge) < plan_get_edges(plan, id) + (plan)->versions.at[id].edge_count; (edge)++)

#endif

/* The part of the plan that one more thread would change.

   From the deciding edges, outcomes propagate forward along the nodes of the search. A version
   that outcomes pass through gets one copy for each distinct set of pending outcomes, so paths
   that agree share their copies. A copy of the target that has an outcome is decided.

        true   false                 true    false      Copies that are illegal or unprofitable
           \   /                       |       |        are then pruned. An edge to a pruned copy
             J          becomes        J'      J"       leads to the version that it copies, which
             |                         |       |        is always correct.
          if (x)                     (yes)    (no)                                              */
#ifndef JT_CANDIDATE_GRAPH_H
#define JT_CANDIDATE_GRAPH_H

#include "core/analysis/search.h"
#include "core/planner/plan.h"
#include "core/planner/report.h"

typedef uint32_t CandidateBlockId;

/* By the slot of each search node in a block: the outcome that the path has determined. */
typedef struct {
    Outcome outcomes[MAX_QUERIES_PER_BLOCK];
} PendingOutcomes;

typedef struct {
    VersionEdge original;  /* as it is in the plan */
    CandidateBlockId copy; /* the destination; NONE if no outcome is pending on it */
    bool is_deciding;      /* an outcome starts here */
} CandidateEdge;

/* A version of the plan that the thread affects (an original), or a copy of one. */
typedef struct {
    CandidateBlockId id, original;
    VersionId version;
    BlockId block;
    PendingOutcomes pending;
    Decision decision;
    uint32_t first_edge, edge_count;
    bool is_pruned;
    uint32_t next_in_bucket;
    /* Of an original: the edges from versions outside the candidate, and their frequency. */
    uint32_t external_edge_count;
    double external_frequency;
} CandidateBlock;

typedef struct {
    BlockId block;
    CandidateBlockId original, id;
} SortKey;

/* One CandidateGraph is reused for all threads of a plan. */
typedef struct {
    Plan *plan;
    Search *search;
    const bool *causes_warning; /* by block: whether a copy would cause a false warning */
    Target target;
    VECTOR(CandidateBlock) blocks;
    VECTOR(CandidateEdge) edges;
    VECTOR(SortKey) order;                 /* see candidate_get_ordered_block */
    VECTOR(uint32_t) originals_by_version; /* CandidateBlockId plus 1, or 0 */
    uint32_t *buckets;                     /* CandidateBlockId plus 1, or 0 */
    uint32_t bucket_count;
    bool is_cyclic;
    ReasonSet rejections;
} CandidateGraph;

void candidate_graph_init(CandidateGraph *graph, Plan *plan, Search *search,
                          const bool *causes_warning);

/* Builds the blocks for the latest result of the search, which was for TARGET. */
void candidate_graph_build(CandidateGraph *graph, Target target);

[[nodiscard]] bool candidate_has_copy_of(const CandidateGraph *graph, BlockId block);

void candidate_prune(CandidateGraph *graph, CandidateBlock *copy, Reason reason);

static inline bool candidate_is_copy(const CandidateBlock *block) {
    return block->id != block->original;
}

/* Whether the thread decides or simplifies the branch of BLOCK. */
static inline bool candidate_is_decided(const CandidateGraph *graph, const CandidateBlock *block) {
    return !decision_is_equal(block->decision, graph->blocks.at[block->original].decision);
}

/* Returns the block at INDEX in reverse postorder, where an original precedes its copies. */
static inline CandidateBlock *candidate_get_ordered_block(const CandidateGraph *graph,
                                                          uint32_t index) {
    return &graph->blocks.at[graph->order.at[index].id];
}

/* Returns the copy that EDGE leads to, or null if there is none or it is pruned. */
static inline CandidateBlock *candidate_get_copy(const CandidateGraph *graph,
                                                 const CandidateEdge *edge) {
    return edge->copy != NONE && !graph->blocks.at[edge->copy].is_pruned
               ? &graph->blocks.at[edge->copy]
               : nullptr;
}

/* Returns null if VERSION is outside the candidate. */
static inline CandidateBlock *candidate_get_original(const CandidateGraph *graph,
                                                     VersionId version) {
    uint32_t stored = graph->originals_by_version.at[version];
    return stored ? &graph->blocks.at[stored - 1] : nullptr;
}

/* Returns null if EDGE leaves the candidate. */
static inline CandidateBlock *candidate_get_destination(const CandidateGraph *graph,
                                                        const CandidateEdge *edge) {
    CandidateBlock *copy = candidate_get_copy(graph, edge);
    return copy ? copy : candidate_get_original(graph, edge->original.to);
}

#define FOR_EACH_CANDIDATE_BLOCK(each, graph)                                                      \
    for (CandidateBlock *each = (graph)->blocks.at;                                                \
         (each) < (graph)->blocks.at + (graph)->blocks.count; (each)++)

#define FOR_EACH_CANDIDATE_EDGE(each, graph, block)                                                \
    for (CandidateEdge *each = (graph)->edges.at + (block)->first_edge;                            \
         (each) < (graph)->edges.at + (block)->first_edge + (block)->edge_count; (each)++)

/* Resizes VECTOR to one element per block of CANDIDATE, with unspecified contents. */
#define RESIZE_TO_BLOCKS(vector, candidate)                                                        \
    do {                                                                                           \
        (vector).count = (candidate)->blocks.count;                                                \
        if ((vector).capacity < (vector).count) {                                                  \
            (vector).capacity = (candidate)->blocks.capacity;                                      \
            (vector).at =                                                                          \
                NEW((candidate)->plan->graph->arena, typeof(*(vector).at), (vector).capacity);     \
        }                                                                                          \
    } while (false)

#endif

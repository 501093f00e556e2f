/* What a thread may do to a loop. A protected loop keeps its single entry and its latch, and an
   empty latch stays empty. All loops are protected, except in an instance that may reshape loops;
   there, only those with an unroll pragma are, or all under loops=strict. */
#ifndef JT_LOOP_LEGALITY_H
#define JT_LOOP_LEGALITY_H

#include "core/planner/candidate.h"
#include "core/planner/vectorization.h"

typedef struct {
    Graph *graph;
    const Settings *settings;
    LoopClass *loop_classes;
    /* For walks over a candidate. */
    VECTOR(CandidateBlockId) worklist;
    VECTOR(uint32_t) last_visits; /* by CandidateBlockId: the walk that last visited it */
    uint32_t walk_count;
} LoopLegality;

void loop_legality_init(LoopLegality *legality, Graph *graph, const Settings *settings);

/* Sets the LIMITS that keep the search from BLOCK off the paths that would be rejected. */
void limit_search_to_legal_paths(const LoopLegality *legality, BlockId block, SearchLimits *limits);

/* Prunes the copies of CANDIDATE that break the rules for a protected loop. Returns whether there
   were any. */
[[nodiscard]] bool prune_illegal_copies(LoopLegality *legality, Candidate *candidate);

/* Prunes the copies of CANDIDATE, which adds GROWTH, that would keep a loop from being vectorized.
   Returns whether there were any. */
[[nodiscard]] bool prune_vector_loop_copies(LoopLegality *legality, Candidate *candidate,
                                            int growth);

/* Prunes the copies of a loop header that would reshape its loop, unless BRANCHES_SAVED per call
   reach min-branches-saved-per-iteration. Returns whether there were any. */
[[nodiscard]] bool prune_unprofitable_reshaping(LoopLegality *legality, Candidate *candidate,
                                                double branches_saved);

/* Whether each protected loop of the finished PLAN is still one cycle with no additional latch. */
[[nodiscard]] bool preserves_protected_loops(const LoopLegality *legality, const Plan *plan);

/* Sets the stale_loops of the finished PLAN. */
void mark_stale_loops(const LoopLegality *legality, Plan *plan);

#endif

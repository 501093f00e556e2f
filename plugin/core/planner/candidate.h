/* A candidate thread: its graph, and the analyses that are recomputed after each pruning. */
#ifndef JT_CANDIDATE_H
#define JT_CANDIDATE_H

#include "core/planner/flow.h"

typedef struct {
    CandidateGraph graph;
    Liveness liveness;
    Flow flow;
} Candidate;

/* Updates the liveness and the flow. Returns false if no live block is decided. */
[[nodiscard]] bool candidate_update(Candidate *candidate);

/* Prunes the least frequent copies of blocks that would exceed max-block-versions. Returns whether
   there were any. */
[[nodiscard]] bool candidate_prune_excess_versions(Candidate *candidate);

/* Returns a thread for TARGET that adds no copy. */
[[nodiscard]] Thread make_thread(Target target);

/* Returns the executions of the test per call that the live blocks of CANDIDATE remove. */
[[nodiscard]] double candidate_get_decided_frequency(const Candidate *candidate);

/* Returns the size that the live blocks of CANDIDATE add and the tests that they remove. */
[[nodiscard]] Thread candidate_summarize(const Candidate *candidate);

/* Adds the live blocks of CANDIDATE to its plan. */
void candidate_commit(const Candidate *candidate);

#endif

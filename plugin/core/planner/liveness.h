/* Which blocks of a candidate are reachable, given the copies that are pruned. */
#ifndef JT_LIVENESS_H
#define JT_LIVENESS_H

#include "core/planner/candidate_graph.h"

typedef struct {
    bool is_live;
    uint32_t live_count; /* of an original: itself and its copies, as far as they are live */
} BlockLiveness;

typedef struct {
    VECTOR(BlockLiveness) blocks; /* by CandidateBlockId */
    VECTOR(CandidateBlockId) worklist;
} Liveness;

/* Recomputes LIVENESS for GRAPH. Returns whether any live block is decided. */
[[nodiscard]] bool liveness_update(Liveness *liveness, const CandidateGraph *graph);

static inline bool liveness_is_live(const Liveness *liveness, const CandidateBlock *block) {
    return liveness->blocks.at[block->id].is_live;
}

/* Returns the number of live blocks for the version of BLOCK. */
static inline uint32_t liveness_count_instances(const Liveness *liveness,
                                                const CandidateBlock *block) {
    return liveness->blocks.at[block->original].live_count;
}

/* Whether BLOCK is a live copy that does not merely replace its original. */
static inline bool liveness_is_duplicate(const Liveness *liveness, const CandidateBlock *block) {
    return liveness_is_live(liveness, block) && candidate_is_copy(block) &&
           liveness_count_instances(liveness, block) > 1;
}

#endif

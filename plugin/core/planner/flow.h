/* How the frequency of each version is distributed over its live blocks in a candidate. */
#ifndef JT_FLOW_H
#define JT_FLOW_H

#include "core/planner/liveness.h"

typedef struct {
    double frequency;
    double inflow; /* accumulated for the next distribution */
} BlockFlow;

typedef VECTOR(BlockFlow) Flow; /* by CandidateBlockId */

void flow_update(Flow *flow, const CandidateGraph *graph, const Liveness *liveness);

/* Returns the executions of BLOCK per call, which are positive if it is live. */
static inline double flow_get_frequency(const Flow *flow, const CandidateBlock *block) {
    return flow->at[block->id].frequency;
}

#endif

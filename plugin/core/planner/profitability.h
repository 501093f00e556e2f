/* Applies the cost model to the individual copies of a candidate. */
#ifndef JT_PROFITABILITY_H
#define JT_PROFITABILITY_H

#include "core/planner/candidate.h"

typedef struct {
    bool has_measured_profile;
    const bool *error_blocks;    /* by block; null until it is needed */
    VECTOR(double) net_benefits; /* by CandidateBlockId */
} Profitability;

/* Returns the cost of one added instruction under SETTINGS: 0 if any growth is allowed, and
   PROHIBITIVE_COST if none is. */
[[nodiscard]] double get_cost_per_instruction(const Settings *settings);

/* Returns the growth up to which a thread is accepted under SETTINGS without an estimate. */
[[nodiscard]] int get_small_thread_size(const Settings *settings);

/* Prunes the copies of CANDIDATE whose net benefit is not positive, where UNIT_BENEFIT is that of
   one decided execution. Returns whether there were any. */
[[nodiscard]] bool prune_unprofitable_copies(Profitability *profitability, Candidate *candidate,
                                             double unit_benefit, double cost_per_instruction);

#endif

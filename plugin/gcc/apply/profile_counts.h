// Writes the frequencies and probabilities of a plan to the profile.
#ifndef JT_PROFILE_COUNTS_H
#define JT_PROFILE_COUNTS_H

#include "gcc/common/cfg_map.h"

extern "C" {
#include "core/planner/plan.h"
}

// Sets the count of BLOCK, which implements VERSION.
void set_block_count(const Plan &plan, const CfgMap &map, const Version &version,
                     basic_block block);

// Sets the probability of E, which implements PLANNED, an edge of VERSION.
void set_edge_probability(const Plan &plan, const CfgMap &map, const Version &version,
                          const VersionEdge &planned, edge e);

#endif

// Invalidates what GCC has recorded about loops that a plan reshapes.
#ifndef JT_LOOP_TREE_H
#define JT_LOOP_TREE_H

#include "gcc/common/cfg_map.h"

extern "C" {
#include "core/planner/plan.h"
}

// Clears the iteration bounds of the stale loops of PLAN.
void invalidate_stale_loops(const Plan &plan, const CfgMap &map);

#endif

// The block duplicator, which applies a plan to the current function.
#ifndef JT_DUPLICATE_H
#define JT_DUPLICATE_H

#include "gcc/common/cfg_map.h"

extern "C" {
#include "core/planner/plan.h"
}

// The caller must then clean up the CFG, update SSA, and pass each condition that is appended to
// TWO_WAY_SWITCHES to simplify_two_way_switch. With AUDIT, decided branches are kept, and their
// other edges lead to a trap.
void apply_plan(const Plan &plan, const CfgMap &map, bool audit, vec<gcond *> &two_way_switches);

#endif

// Prints the plan in a -details dump, in the format that docs/jtdiff.md describes.
#ifndef JT_PLAN_DUMP_H
#define JT_PLAN_DUMP_H

#include "gcc/common/cfg_map.h"

extern "C" {
#include "core/planner/plan.h"
}

// Call this before the finished PLAN is applied. It prints nothing without -details.
void dump_plan(const Plan &plan, const CfgMap &map);

#endif

// Clears the restrict tags that could be applied from one call of an inlined function to the next.
#ifndef JT_RESTRICT_TAGS_H
#define JT_RESTRICT_TAGS_H

#include "gcc/common/cfg_map.h"

extern "C" {
#include "core/planner/plan.h"
}

// Clears those that GCC misapplies once it finds an address invariant. Any thread may let it, and
// so may the absence of one that GCC would have made.
void clear_conditional_restrict_tags();

// Clears those that PLAN makes invalid. It must run before the blocks are copied.
void clear_copied_restrict_tags(const Plan &plan, const CfgMap &map);

#endif

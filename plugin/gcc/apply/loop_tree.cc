// Stale bounds cause wrong code, which -fchecking does not detect.
#include "gcc/apply/loop_tree.h"

void invalidate_stale_loops(const Plan &plan, const CfgMap &map) {
    for (LoopId id = 1; id < plan.graph->loop_count; id++) {
        if (!plan.stale_loops[id])
            continue;
        class loop *loop = map.loops[id];
        loop->any_upper_bound = loop->any_likely_upper_bound = loop->any_estimate = false;
        loop->finite_p = false;
        loop->safelen = 0;
    }
}

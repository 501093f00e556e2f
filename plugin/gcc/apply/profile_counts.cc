// A count or probability that the plan leaves unchanged is not written, so it keeps its quality.
#include "gcc/apply/profile_counts.h"

void set_block_count(const Plan &plan, const CfgMap &map, const Version &version,
                     basic_block block) {
    constexpr double SCALE = 1 << 30;
    if (map.has_profile && (plan.graph->has_repaired_frequencies ||
                            version.frequency != plan.graph->blocks[version.block].frequency))
        block->count = map.blocks[ENTRY_BLOCK_ID]->count.apply_scale(
            int64_t(MIN(version.frequency, SCALE) * SCALE), int64_t(SCALE));
}

void set_edge_probability(const Plan &plan, const CfgMap &map, const Version &version,
                          const VersionEdge &planned, edge e) {
    constexpr float SCALE = 1 << 29;
    if (map.has_profile && version.edge_count > 1 &&
        (version.decision.two_way_switch ||
         planned.probability != plan.graph->edges[planned.edge].probability))
        e->probability =
            (profile_status_for_fn(cfun) == PROFILE_READ ? profile_probability::always()
                                                         : profile_probability::guessed_always())
                .apply_scale(int64_t(planned.probability * SCALE), int64_t(SCALE));
}

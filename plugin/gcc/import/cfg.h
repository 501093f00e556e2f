// Imports the CFG, the loop tree and the profile of the current function.
#ifndef JT_IMPORT_CFG_H
#define JT_IMPORT_CFG_H

#include "gcc/common/cfg_map.h"

// Initializes GRAPH, without branches, and MAP. All frequencies are 1 unless USES_PROFILE. Returns
// false if a block is unreachable, in which case GCC is about to clean up the CFG.
[[nodiscard]] bool import_cfg(Graph &graph, CfgMap &map, Arena *arena, bool uses_profile);

#endif

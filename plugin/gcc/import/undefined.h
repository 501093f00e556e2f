// Finds the blocks that merge or use a value which may be uninitialized.
#ifndef JT_UNDEFINED_H
#define JT_UNDEFINED_H

#include "gcc/common/cfg_map.h"

// Sets merges_undefined, uses_undefined and selects_undefined in the blocks of GRAPH.
void mark_undefined_values(Graph &graph, const CfgMap &map);

#endif

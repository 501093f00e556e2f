// Computes what the core needs to know about the statements of a block.
#ifndef JT_SUMMARIES_H
#define JT_SUMMARIES_H

#include "gcc/common/cfg_map.h"

[[nodiscard]] BlockSummary summarize_block(const Graph &graph, const CfgMap &map, BlockId block);

// Whether the translation unit declares a function with an error or warning attribute.
[[nodiscard]] bool unit_has_diagnosed_function();

#endif

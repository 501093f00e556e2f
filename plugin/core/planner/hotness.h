/* Estimates of how much the execution of a function or block matters. */
#ifndef JT_HOTNESS_H
#define JT_HOTNESS_H

#include "core/ir/graph.h"
#include "core/support/settings.h"

typedef enum { FUNCTION_ORDINARY, FUNCTION_EXECUTED_ONCE, FUNCTION_HOT } FunctionFrequency;

/* Returns Settings.hotness. RELATIVE_CALL_COUNT is the measured call count divided by GCC's
   threshold for a hot block, or 0 if there is none. */
[[nodiscard]] double get_function_hotness(FunctionFrequency frequency, double relative_call_count);

/* Returns the hotness of BLOCK, which is 1 for straight-line code in an ordinary function. */
[[nodiscard]] double get_block_hotness(const Graph *graph, const Settings *settings, BlockId block);

/* Returns, by block, whether it is cold or runs only after an exception or an unlikely edge.
   With a measured profile only the count of the block itself matters. */
[[nodiscard]] const bool *find_error_blocks(const Graph *graph, bool has_measured_profile);

#endif

// Copies a whole loop with GCC's own functions. The caller updates the SSA form and cleans the CFG.
#ifndef JT_LOOP_COPY_H
#define JT_LOOP_COPY_H

#include "gcc/common/gcc_headers.h"

// Peels the first iteration of LOOP. Returns false, and changes nothing, if GCC cannot copy it.
[[nodiscard]] bool peel_first_iteration(class loop *loop);

// Makes one version of LOOP for each outcome of TEST, whose operands are defined outside LOOP.
// Returns false, and changes nothing, if GCC cannot copy it.
[[nodiscard]] bool version_loop(class loop *loop, gcond *test);

#endif

// The pass before each threading pass, which prevents faults of GCC that a change to the CFG can
// expose. It is separate so that it also runs where that pass is skipped.
#ifndef JT_WORKAROUND_PASS_H
#define JT_WORKAROUND_PASS_H

#include "gcc/common/gcc_headers.h"

extern "C" {
#include "core/support/options.h"
}

// INSTANCE must outlive the pass.
[[nodiscard]] opt_pass *make_workaround_pass(const Instance &instance);

#endif

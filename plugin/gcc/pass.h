// The jtplugin pass.
#ifndef JT_PASS_H
#define JT_PASS_H

#include "gcc/common/gcc_headers.h"

extern "C" {
#include "core/support/options.h"
}

// INSTANCE and OPTIONS must outlive the pass.
[[nodiscard]] opt_pass *make_threading_pass(const Instance &instance, const Options &options);

#endif

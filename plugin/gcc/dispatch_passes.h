// The two passes that optimize the jump tables which remain after threading.
#ifndef JT_DISPATCH_PASSES_H
#define JT_DISPATCH_PASSES_H

#include "gcc/function_settings.h"

// OPTIONS must outlive both passes.
[[nodiscard]] opt_pass *make_range_check_pass(const Options &options);
[[nodiscard]] opt_pass *make_dispatch_copy_pass(const Options &options);

#endif

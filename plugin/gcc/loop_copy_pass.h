// The pass that peels and versions loops before the vectorizer.
#ifndef JT_LOOP_COPY_PASS_H
#define JT_LOOP_COPY_PASS_H

#include "gcc/function_settings.h"

// The pass belongs inside GCC's loop pipeline, which provides loop-closed SSA form.
[[nodiscard]] opt_pass *make_loop_copy_pass(const Options &options);

#endif

// The effort level of each function: from the list file, the attribute jtplugin_effort, or the
// plugin's arguments.
#ifndef JT_FUNCTION_EFFORT_H
#define JT_FUNCTION_EFFORT_H

#include "gcc/common/gcc_headers.h"

extern "C" {
#include "core/support/options.h"
}

// Registers the attribute and reads the list file. Returns false after reporting an error.
[[nodiscard]] bool init_function_efforts(const char *plugin_name, const Options &options);

// Returns the effort level of the current function.
[[nodiscard]] Effort get_function_effort();

#endif

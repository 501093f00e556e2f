// `#pragma jtplugin thread`, which asks for the next switch or loop to be threaded fully.
#ifndef JT_REQUESTS_H
#define JT_REQUESTS_H

#include "gcc/common/gcc_headers.h"

// Registers the pragma with a C-family front end.
void register_thread_pragma(const char *plugin_name);

// Finds the statement of each pragma in the current function. It needs the loop tree, and must run
// before the function is inlined.
void resolve_thread_pragmas();

// Whether BRANCH is, or lies in, a statement that a pragma applies to.
[[nodiscard]] bool is_threading_requested(gimple *branch);

#endif

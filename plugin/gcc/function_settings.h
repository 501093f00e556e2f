// The core's Settings for the current function, and the count of threads that limit=N refers to.
#ifndef JT_FUNCTION_SETTINGS_H
#define JT_FUNCTION_SETTINGS_H

#include "gcc/common/gcc_headers.h"

extern "C" {
#include "core/support/options.h"
}

// Shared by all passes on GIMPLE. insert_pass appends a number to the name.
constexpr pass_data GIMPLE_PASS_DATA = {
    GIMPLE_PASS, "jtplugin", OPTGROUP_OTHER, TV_NONE, PROP_cfg | PROP_ssa, 0, 0, 0, 0};

// The threads that all passes have made in the translation unit.
extern uint32_t unit_thread_count;

// Whether the plugin's passes run on the current function.
[[nodiscard]] bool is_threading_enabled();

// Calls loop_optimizer_init with the loop form that INSTANCE needs.
void initialize_loops(const Instance &instance);

[[nodiscard]] Settings get_function_settings(const Options &options, const Instance &instance);

#endif

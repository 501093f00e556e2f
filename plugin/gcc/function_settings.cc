// Reads the optimization flags and the profile of the current function.
#include "gcc/function_settings.h"

#include "gcc/function_effort.h"

extern "C" {
#include "core/planner/hotness.h"
}

uint32_t unit_thread_count;

bool is_threading_enabled() {
    return optimize > 0 && flag_thread_jumps && get_function_effort() != EFFORT_STOCK;
}

void initialize_loops(const Instance &instance) {
    // With one latch for all back edges, a thread can end at the latch.
    loop_optimizer_init(instance.precedes_loop_optimizers ? LOOPS_HAVE_SIMPLE_LATCHES
                                                          : AVOID_CFG_MODIFICATIONS);
}

static double import_function_hotness() {
    profile_count calls = ENTRY_BLOCK_PTR_FOR_FN(cfun)->count.ipa();
    double relative_call_count =
        profile_status_for_fn(cfun) == PROFILE_READ && calls.nonzero_p()
            ? double(calls.to_gcov_type()) / double(MAX(get_hot_bb_threshold(), 1))
            : 0;
    node_frequency frequency = cgraph_node::get(current_function_decl)->frequency;
    return get_function_hotness(frequency == NODE_FREQUENCY_HOT             ? FUNCTION_HOT
                                : frequency == NODE_FREQUENCY_EXECUTED_ONCE ? FUNCTION_EXECUTED_ONCE
                                                                            : FUNCTION_ORDINARY,
                                relative_call_count);
}

Settings get_function_settings(const Options &options, const Instance &instance) {
    Settings settings = options.settings;
    settings.instance = &instance;
    settings.for_size = optimize_function_for_size_p(cfun) != OPTIMIZE_SIZE_NO;
    settings.is_vectorizer_disabled =
        !flag_tree_loop_vectorize && !cfun->has_force_vectorize_loops && !flag_loop_interchange;
    settings.has_measured_profile = profile_status_for_fn(cfun) == PROFILE_READ;
    settings.hotness = import_function_hotness();
    settings.remaining_threads -= unit_thread_count;
    apply_effort(&settings, get_function_effort());
    return settings;
}

/* A loop is copied only if that may let it be vectorized. */
#include "core/planner/loop_copies.h"

#include "core/support/params.h"

bool should_copy_loop(const Settings *settings, const LoopCopy *copy, int previous_count) {
    if (settings->for_size || settings->is_vectorizer_disabled || settings->strict_loops ||
        !settings->remaining_threads || copy->has_call || !copy->guards_memory_access)
        return false;
    if (copy->size > params.max_copied_loop_size || previous_count >= params.max_copied_loops)
        return false;
    return settings->max_growth || (settings->growth_percent > 0 &&
                                    (copy->kind == LOOP_COPY_VERSION || copy->max_iterations < 0 ||
                                     copy->max_iterations >= params.min_peeled_loop_iterations));
}

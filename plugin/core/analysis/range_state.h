/* The ranges of terms under a set of constraints. */
#ifndef JT_RANGE_STATE_H
#define JT_RANGE_STATE_H

#include "core/ir/term.h"
#include "core/support/params.h"

typedef struct {
    unsigned count;
    bool ignores_quiet_markers;
    const Term *terms[PARAM_MAXIMUM(max_tracked_terms)];
    Range ranges[PARAM_MAXIMUM(max_tracked_terms)];
} RangeState;

static inline void range_state_init(RangeState *state, bool ignores_quiet_markers) {
    state->count = 0;
    state->ignores_quiet_markers = ignores_quiet_markers;
}

/* Narrows TERM to SET in STATE and propagates that to its operands. Returns false if the
   constraints are contradictory. */
[[nodiscard]] bool range_state_assume(RangeState *state, const Term *term, const Range *set);

/* Sets RESULT to the range of TERM in STATE. It is empty if the constraints are contradictory. */
void range_state_get_range(const RangeState *state, const Term *term, Range *result);

#endif

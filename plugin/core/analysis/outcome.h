/* What the analysis has determined about a test at one point of a path. */
#ifndef JT_OUTCOME_H
#define JT_OUTCOME_H

#include "core/ir/graph.h"

typedef enum : uint32_t {
    OUTCOME_UNKNOWN,
    OUTCOME_UNREACHABLE,    /* no execution takes this path */
    OUTCOME_SUCCESSOR,      /* the test takes one successor */
    OUTCOME_LABEL,          /* a computed goto jumps to a known block */
    OUTCOME_TWO_WAY_SWITCH, /* the index of a switch has one of two values */
    OUTCOME_COMPARISON,     /* the condition is a comparison that ends a predecessor */
} OutcomeKind;

typedef struct {
    OutcomeKind kind;
    union {
        uint32_t successor;      /* index among the outgoing edges */
        BlockId label_block;     /* the target */
        uint32_t two_way_switch; /* index in Search.two_way_switches */
        uint32_t position;       /* of the edge from that predecessor */
    };
} Outcome;

constexpr Outcome UNKNOWN_OUTCOME = {OUTCOME_UNKNOWN, {0}};
constexpr Outcome UNREACHABLE_OUTCOME = {OUTCOME_UNREACHABLE, {0}};

static inline Outcome make_successor_outcome(uint32_t successor) {
    Outcome outcome = {OUTCOME_SUCCESSOR, {successor}};
    return outcome;
}

static inline bool outcome_is_known(Outcome outcome) { return outcome.kind != OUTCOME_UNKNOWN; }

/* Whether OUTCOME removes or simplifies the test in a copy of its block. */
static inline bool outcome_is_deciding(Outcome outcome) {
    return outcome.kind > OUTCOME_UNREACHABLE;
}

static inline bool outcome_is_equal(Outcome a, Outcome b) {
    return a.kind == b.kind && a.successor == b.successor;
}

#endif

/* Constraints propagate down a term through the backward transfer functions, and ranges
   propagate up through the forward ones. */
#include "core/analysis/range_state.h"

#include "core/range/transfer.h"

/* Returns the index of TERM in STATE, or STATE->count if it is not tracked. */
static unsigned find_slot(const RangeState *state, const Term *term) {
    unsigned slot = 0;
    while (slot < state->count && state->terms[slot] != term)
        slot++;
    return slot;
}

/* OPERANDS has room for the range of the result after those of the operands. */
static void evaluate_external(const Term *term, Range *operands, Range *result) {
    range_set_varying(&operands[term->operand_count], term->width);
    external_narrow(term->operation, operands, term->operand_count);
    range_copy(result, &operands[term->operand_count]);
}

static void evaluate_membership(const Range *set, const Range *value, Range *result) {
    Range complement;
    range_complement(&complement, set);
    bool inside = range_intersects(value, set), outside = range_intersects(value, &complement);
    range_set(result, 1, inside && !outside, inside || !outside);
}

static void evaluate_select(const Range *operands, Range *result) {
    range_copy(result, &operands[range_contains(&operands[0], 1) ? 1 : 2]);
    if (!range_is_constant(&operands[0]))
        range_union(result, &operands[2]);
}

/* TERM has no operands: it is a constant, a label or a leaf. */
static inline void evaluate_atom(const RangeState *state, const Term *term, Range *result) {
    if (term->op == OP_CONSTANT) {
        range_set(result, term->width, term->constant, term->constant);
        return;
    }
    unsigned slot = find_slot(state, term);
    if (slot < state->count || term->set)
        range_copy(result, slot < state->count ? &state->ranges[slot] : term->set);
    else
        range_set_varying(result, term->width);
}

static void evaluate_operation(const RangeState *state, const Term *term, Range *operands,
                               Range *result) {
    unsigned count = term->operand_count;
    for (unsigned i = 0; i < count; i++) {
        range_state_get_range(state, term->operands[i], &operands[i]);
        if (!operands[i].count) {
            range_clear(result, term->width);
            return;
        }
    }
    if (term->op == OP_MEMBER)
        evaluate_membership(term->set, &operands[0], result);
    else if (term->op == OP_EXTERNAL)
        evaluate_external(term, operands, result);
    else if (term->op == OP_SELECT)
        evaluate_select(operands, result);
    else
        transfer_forward(result, term->op, term->width, &operands[0], &operands[count > 1]);
    /* An operation that is undefined for all operand values may yield any value. */
    if (!result->count)
        range_set_varying(result, term->width);
    unsigned slot = find_slot(state, term);
    if (slot < state->count)
        range_intersect(result, &state->ranges[slot]);
}

/* Sets RESULT to the range of TERM, and OPERANDS to the ranges of its operands. */
static inline void evaluate_term(const RangeState *state, const Term *term, Range *operands,
                                 Range *result) {
    if (term->size == 1)
        evaluate_atom(state, term, result);
    else
        evaluate_operation(state, term, operands, result);
}

void range_state_get_range(const RangeState *state, const Term *term, Range *result) {
    Range operands[MAX_EXTERNAL_OPERANDS + 1];
    evaluate_term(state, term, operands, result);
}

static bool assume_membership(RangeState *state, const Term *membership, const Range *truth) {
    if (!range_is_constant(truth))
        return true;
    Range complement;
    range_complement(&complement, membership->set);
    return range_state_assume(state, membership->operands[0],
                              truth->intervals[0].lo ? membership->set : &complement);
}

static bool assume_select(RangeState *state, const Term *select, const Range *result,
                          Range *operands) {
    range_intersect(&operands[1], result);
    range_intersect(&operands[2], result);
    bool may_be_true = range_contains(&operands[0], 1) && operands[1].count;
    bool may_be_false = range_contains(&operands[0], 0) && operands[2].count;
    if (may_be_true == may_be_false)
        return may_be_true;
    range_set(&operands[0], 1, may_be_true, may_be_true);
    return range_state_assume(state, select->operands[0], &operands[0]) &&
           range_state_assume(state, select->operands[may_be_true ? 1 : 2], result);
}

bool range_state_assume(RangeState *state, const Term *term, const Range *set) {
    Range operands[MAX_EXTERNAL_OPERANDS + 1], narrowed;
    evaluate_term(state, term, operands, &narrowed);
    range_intersect(&narrowed, set);
    if (!narrowed.count || term->op == OP_CONSTANT)
        return narrowed.count != 0;

    unsigned slot = find_slot(state, term);
    if (slot < (unsigned)params.max_tracked_terms) {
        state->count += slot == state->count;
        state->terms[slot] = term;
        range_copy(&state->ranges[slot], &narrowed);
    }
    if (term->op == OP_MEMBER)
        return assume_membership(state, term, &narrowed);
    if (term->op == OP_SELECT)
        return assume_select(state, term, &narrowed, operands);
    if (term->op == OP_QUIET && state->ignores_quiet_markers)
        return range_state_assume(state, term->operands[0], &narrowed);

    unsigned count = term->operand_count;
    if (term->op == OP_EXTERNAL)
        range_copy(&operands[count], &narrowed);
    for (unsigned i = 0; i < count; i++) {
        if (!term->operands[i]->leaf_count)
            continue;
        Range previous;
        range_copy(&previous, &operands[i]);
        if (term->op == OP_EXTERNAL)
            external_narrow(term->operation, operands, i);
        else
            transfer_backward(&operands[i], term->op, i == 1, &narrowed, &operands[count - 1 - i]);
        if (!range_is_equal(&previous, &operands[i]) &&
            !range_state_assume(state, term->operands[i], &operands[i]))
            return false;
    }
    return true;
}

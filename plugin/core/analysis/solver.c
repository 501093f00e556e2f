/* The path-range solver. It collects the constraints, narrows ranges by them, and uses relations
   only if the ranges do not decide the test. */
#include "core/analysis/solver.h"

#include "core/analysis/relations.h"
#include "core/support/assertions.h"
#include "core/support/params.h"

typedef struct {
    Constraint at[PARAM_MAXIMUM(max_solver_constraints)];
    unsigned count;
} Constraints;

static void add_constraint(Constraints *constraints, Constraint constraint) {
    for (unsigned i = 0; i < constraints->count; i++)
        if (constraints->at[i].term == constraint.term && constraints->at[i].set == constraint.set)
            return;
    if (constraints->count < (unsigned)params.max_solver_constraints)
        constraints->at[constraints->count++] = constraint;
}

static bool has_subterm(const Term *term, const Term *subterm) {
    for (unsigned i = 0; term->size > subterm->size && i < term->operand_count; i++)
        if (has_subterm(term->operands[i], subterm))
            return true;
    return term == subterm;
}

/* Whether the condition DOMINATING may imply more about QUERY than the range of its leaf does. */
static bool adds_information(const Query *query, const Term *dominating, bool is_innermost) {
    if (dominating->size == 1)
        return false;
    if (dominating->leaf_count > 1 && (is_innermost || query->condition->leaf_count > 1))
        return true;
    for (unsigned i = 0; i < query->constraint_count; i++)
        if (has_subterm(query->constraints[i].term, dominating) ||
            (dominating->leaf_count > 1 && query->constraints[i].term->leaf_count > 1))
            return true;
    return has_subterm(query->condition, dominating);
}

static void collect_constraints(Constraints *constraints, const ConditionIndex *conditions,
                                const Query *query, Constraint edge_constraint, BlockId block) {
    constraints->count = 0;
    if (edge_constraint.term)
        add_constraint(constraints, edge_constraint);
    for (unsigned i = 0; i < query->constraint_count; i++)
        add_constraint(constraints, query->constraints[i]);
    const Term *leaves[MAX_QUERY_LEAVES];
    for (unsigned i = 0, count = query_list_leaves(query, leaves); i < count; i++) {
        const DominatingCondition *dominating =
            conditions_find_innermost(conditions, leaves[i], block);
        const Range *range =
            dominating ? conditions_get_range(conditions, dominating, leaves[i]) : nullptr;
        if (range && !range_is_varying(range))
            add_constraint(constraints, (Constraint){leaves[i], range});
        for (const Assumption *each = leaves[i]->assumptions; each; each = each->next)
            if (graph_dominates(conditions->graph, each->block, block))
                add_constraint(constraints, each->constraint);
        for (int n = 0; dominating && n < params.max_conditions_per_leaf; n++) {
            if (adds_information(query, dominating->constraint.term, n == 0))
                add_constraint(constraints, dominating->constraint);
            dominating = dominating->outer;
        }
    }
}

static const Case *find_case(const Test *test, uint64_t value) {
    JT_ASSERT(test->case_count && value <= test->cases[test->case_count - 1].interval.hi,
              "the %u cases of a switch do not cover its index", test->case_count);
    uint32_t low = 0, high = test->case_count - 1;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (test->cases[middle].interval.hi < value)
            low = middle + 1;
        else
            high = middle;
    }
    return &test->cases[low];
}

static Outcome compute_switch_outcome(const Test *test, const Range *value) {
    uint32_t successor = NONE;
    const Case *end = test->cases + test->case_count;
    for (unsigned i = 0; i < value->count; i++)
        for (const Case *current = find_case(test, value->intervals[i].lo);
             current < end && current->interval.lo <= value->intervals[i].hi; current++) {
            if (current->successor == successor ||
                !range_intersects_interval(value, current->interval))
                continue;
            if (successor != NONE)
                return UNKNOWN_OUTCOME;
            successor = current->successor;
        }
    return successor == NONE ? UNKNOWN_OUTCOME : make_successor_outcome(successor);
}

static Outcome evaluate_test(const RangeState *state, const Test *test, const Term *condition) {
    Range value;
    range_state_get_range(state, condition, &value);
    if (!value.count)
        return UNREACHABLE_OUTCOME;
    if (test->kind == TEST_SWITCH)
        return compute_switch_outcome(test, &value);
    bool may_be_true = range_intersects(&value, test->sets[TRUE_SUCCESSOR]);
    if (may_be_true == range_intersects(&value, test->sets[FALSE_SUCCESSOR]))
        return UNKNOWN_OUTCOME;
    return make_successor_outcome(may_be_true ? TRUE_SUCCESSOR : FALSE_SUCCESSOR);
}

/* Assumes CONSTRAINTS in STATE; returns false on a contradiction. Those with one leaf go first,
   so that the others can propagate their ranges. */
static bool assume_constraints(RangeState *state, const Constraints *constraints) {
    for (int has_multiple_leaves = 0; has_multiple_leaves < 2; has_multiple_leaves++)
        for (unsigned i = constraints->count; i--;)
            if ((constraints->at[i].term->leaf_count > 1) == has_multiple_leaves &&
                !range_state_assume(state, constraints->at[i].term, constraints->at[i].set))
                return false;
    return true;
}

/* Whether TERM can have any value, except those that overflow excludes. CONSTRAINED_LEAVES is
   the union of the leaf_bits of all constraints. */
static bool is_unconstrained(const Term *term, uint64_t constrained_leaves) {
    switch (term->op) {
    case OP_OPAQUE:
    case OP_PHI:
        return !term->set && !(term->leaf_bits & constrained_leaves);
    case OP_ADD:
    case OP_ADD_EXACT:
    case OP_POINTER_ADD:
    case OP_SUB:
    case OP_SUB_EXACT:
    case OP_POINTER_SUB:
    case OP_UCMP:
    case OP_SCMP: {
        const Term *a = term->operands[0], *b = term->operands[1];
        /* A comparison with a constant can be decided for any value, as in x >= 0U. */
        if (a->leaf_bits & b->leaf_bits ||
            (opcode_is_comparison(term->op) && !(a->leaf_count && b->leaf_count)))
            return false;
        return is_unconstrained(a, constrained_leaves) ||
               (term->op != OP_POINTER_ADD && is_unconstrained(b, constrained_leaves));
    }
    case OP_TRUNC:
        return is_unconstrained(term->operands[0], constrained_leaves);
    default:
        return false;
    }
}

/* A fast path for the most common case: the condition of QUERY is unconstrained. */
static bool is_trivially_unknown(const Query *query, const Constraints *constraints) {
    uint64_t constrained_leaves = 0;
    for (unsigned i = 0; i < constraints->count; i++)
        constrained_leaves |= constraints->at[i].term->leaf_bits;
    for (unsigned i = 0; i < query->constraint_count; i++)
        if (!(query->constraints[i].term->leaf_bits & query->condition->leaf_bits))
            return false;
    return is_unconstrained(query->condition, constrained_leaves);
}

static bool is_logical_op(const Term *term) {
    return term->width == 1 && (term->op == OP_AND || term->op == OP_OR);
}

static bool has_logical_constraint(const Constraints *constraints, const Term *condition) {
    for (unsigned i = 0; i < constraints->count; i++)
        if (is_logical_op(constraints->at[i].term) && constraints->at[i].term != condition)
            return true;
    return false;
}

/* Adds the conditions at BLOCK on the leaves that CONSTRAINTS relate to each other. */
static void add_linked_conditions(Constraints *constraints, const ConditionIndex *conditions,
                                  BlockId block) {
    for (unsigned i = 0; i < constraints->count; i++) {
        const Term *term = constraints->at[i].term;
        for (unsigned n = 0; term->leaf_count > 1 && n < term->leaf_count; n++) {
            const DominatingCondition *dominating =
                conditions_find_innermost(conditions, term->leaves[n], block);
            for (int depth = 0; dominating && depth < params.max_conditions_per_leaf; depth++) {
                add_constraint(constraints, dominating->constraint);
                dominating = dominating->outer;
            }
        }
    }
}

/* Proves the outcome of the logical operation CONDITION by contradiction. Its operands may exclude
   each other, and a false `a & b` excludes a successor that requires both A and B. */
static Outcome compute_outcome_by_elimination(RangeState *state, const Test *test,
                                              const Term *condition,
                                              const Constraints *constraints) {
    /* Only the successor that determines both operands can yield a contradiction. */
    uint32_t assumed = range_contains(test->sets[TRUE_SUCCESSOR], condition->op == OP_AND)
                           ? TRUE_SUCCESSOR
                           : FALSE_SUCCESSOR;
    bool is_consistent = range_state_assume(state, condition, test->sets[assumed]);
    /* The second pass applies what the first derived through a chain of constraints. */
    for (int pass = has_logical_constraint(constraints, condition) ? 0 : 2; pass < 2; pass++)
        is_consistent = is_consistent && assume_constraints(state, constraints);
    if (is_consistent && (!condition->has_relation || relations_refine(state, &condition, 1)))
        return UNKNOWN_OUTCOME;
    return make_successor_outcome(assumed == TRUE_SUCCESSOR ? FALSE_SUCCESSOR : TRUE_SUCCESSOR);
}

Outcome solver_compute_outcome(const ConditionIndex *conditions, const Test *test,
                               const Query *query, Constraint edge_constraint, BlockId block) {
    const Term *condition = query->condition;
    if (test->kind == TEST_COMPUTED_GOTO)
        return condition->op == OP_LABEL ? (Outcome){OUTCOME_LABEL, .label_block = condition->block}
                                         : UNKNOWN_OUTCOME;

    RangeState state;
    range_state_init(&state, test->ignores_quiet_markers);
    if (condition->op == OP_CONSTANT && !query->constraint_count)
        return evaluate_test(&state, test, condition);
    Constraints constraints;
    collect_constraints(&constraints, conditions, query, edge_constraint, block);
    if (is_trivially_unknown(query, &constraints))
        return UNKNOWN_OUTCOME;
    if (!assume_constraints(&state, &constraints))
        return UNREACHABLE_OUTCOME;
    Outcome outcome = evaluate_test(&state, test, condition);
    if (outcome_is_known(outcome) && condition->op != OP_CONSTANT)
        return outcome;

    const Term *related[MAX_QUERY_CONSTRAINTS + 1];
    unsigned count = 0;
    for (unsigned i = 0; i < query->constraint_count; i++)
        if (query->constraints[i].term->has_relation && !condition->has_relation)
            related[count++] = query->constraints[i].term;
    if (condition->has_relation)
        related[count++] = condition;
    if (count)
        outcome = relations_refine(&state, related, count) ? evaluate_test(&state, test, condition)
                                                           : UNREACHABLE_OUTCOME;
    if (outcome_is_known(outcome) || test->kind != TEST_IF || !is_logical_op(condition))
        return outcome;
    if (has_logical_constraint(&constraints, condition))
        add_linked_conditions(&constraints, conditions, block);
    else if (!(condition->operands[0]->leaf_bits & condition->operands[1]->leaf_bits))
        return UNKNOWN_OUTCOME;
    return compute_outcome_by_elimination(&state, test, condition, &constraints);
}

bool solver_find_two_way_switch(const ConditionIndex *conditions, const Test *test,
                                const Query *query, Constraint edge_constraint, BlockId block,
                                TwoWaySwitch *result) {
    JT_ASSERT(test->kind == TEST_SWITCH, "test of kind %u is not a switch", test->kind);
    RangeState state;
    Constraints constraints;
    Range value;
    range_state_init(&state, test->ignores_quiet_markers);
    collect_constraints(&constraints, conditions, query, edge_constraint, block);
    if (!assume_constraints(&state, &constraints))
        return false;
    range_state_get_range(&state, query->condition, &value);
    if (!value.count)
        return false;
    uint64_t low = value.intervals[0].lo, high = value.intervals[value.count - 1].hi;
    *result =
        (TwoWaySwitch){high, {find_case(test, high)->successor, find_case(test, low)->successor}};
    return result->successors[0] != result->successors[1] &&
           !range_intersects_interval(&value, (Interval){low + 1, high - 1});
}

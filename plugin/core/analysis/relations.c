/* A node is a term interpreted as signed or unsigned. Bounds on the difference of two nodes are
   the weighted edges of a small graph, whose shortest paths are the tightest implied bounds. */
#include "core/analysis/relations.h"

#include "core/range/compare.h"

typedef struct {
    const Term *term;
    bool is_signed;
} RelationNode;

typedef struct {
    const Term *term;
    WideInterval by_signedness[2];
} TermHulls;

/* nodes[high] - nodes[low] <= max_difference */
typedef struct {
    unsigned high, low;
    WideInt max_difference;
} DifferenceBound;

typedef struct {
    RangeState *state;
    RelationNode nodes[PARAM_MAXIMUM(max_relation_nodes)];
    DifferenceBound bounds[PARAM_MAXIMUM(max_relation_bounds)];
    const Term *comparisons[PARAM_MAXIMUM(max_relation_comparisons)];
    TermHulls hulls[PARAM_MAXIMUM(max_relation_nodes)];
    unsigned hull_count, node_count, bound_count, comparison_count;
} Relations;

/* Greater than any sum of finite bounds. */
constexpr WideInt UNBOUNDED = (WideInt)1 << 100;

static unsigned find_or_add_node(Relations *relations, const Term *term, bool is_signed);

static WideInterval get_hull(Relations *relations, const Term *term, bool is_signed) {
    for (unsigned i = 0; i < relations->hull_count; i++)
        if (relations->hulls[i].term == term)
            return relations->hulls[i].by_signedness[is_signed];
    Range range;
    range_state_get_range(relations->state, term, &range);
    if (!range.count)
        range_set_varying(&range, term->width);
    TermHulls hulls = {term, {range_get_hull(&range, false), range_get_hull(&range, true)}};
    if (relations->hull_count < (unsigned)params.max_relation_nodes)
        relations->hulls[relations->hull_count++] = hulls;
    return hulls.by_signedness[is_signed];
}

static void add_bound(Relations *relations, unsigned high, unsigned low, WideInt max_difference) {
    if (high != NONE && low != NONE && max_difference < UNBOUNDED &&
        relations->bound_count < (unsigned)params.max_relation_bounds)
        relations->bounds[relations->bound_count++] = (DifferenceBound){high, low, max_difference};
}

static void add_difference(Relations *relations, unsigned a, unsigned b, WideInterval a_minus_b) {
    add_bound(relations, a, b, a_minus_b.hi);
    add_bound(relations, b, a, -a_minus_b.lo);
}

static void relate_to_operand(Relations *relations, unsigned node, const Term *operand,
                              bool is_signed, WideInterval difference) {
    if (operand->leaf_count)
        add_difference(relations, node, find_or_add_node(relations, operand, is_signed),
                       difference);
}

static bool fits_type(WideInterval values, unsigned width, bool is_signed) {
    WideInterval limits = get_type_bounds(width, is_signed);
    return values.lo >= limits.lo && values.hi <= limits.hi;
}

static WideInterval negate_interval(WideInterval values) {
    return (WideInterval){-values.hi, -values.lo};
}

/* NODE is BASE plus STEP, or minus STEP if SUBTRACTS. Relates NODE to BASE if that cannot wrap. */
static void relate_sum(Relations *relations, unsigned node, const Term *base, const Term *step,
                       bool subtracts) {
    RelationNode sum = relations->nodes[node];
    bool is_exact = sum.is_signed && (sum.term->op == OP_ADD_EXACT || sum.term->op == OP_SUB_EXACT);
    if (!base->leaf_count)
        return;
    if (sum.term->op == OP_POINTER_ADD && !sum.is_signed && base == sum.term->operands[0]) {
        relate_to_operand(relations, node, base, false, get_hull(relations, step, true));
        return;
    }
    WideInterval bases = get_hull(relations, base, sum.is_signed);
    WideInterval sums = get_hull(relations, sum.term, sum.is_signed);
    for (int step_is_signed = 1; step_is_signed >= 0; step_is_signed--) {
        WideInterval steps = get_hull(relations, step, step_is_signed);
        steps = subtracts ? negate_interval(steps) : steps;
        WideInterval sum_bounds = {bases.lo + steps.lo, bases.hi + steps.hi};
        WideInterval base_bounds = {sums.lo - steps.hi, sums.hi - steps.lo};
        if (is_exact || fits_type(sum_bounds, base->width, sum.is_signed) ||
            fits_type(base_bounds, base->width, sum.is_signed)) {
            relate_to_operand(relations, node, base, sum.is_signed, steps);
            return;
        }
    }
}

static void relate_to_operands(Relations *relations, unsigned node) {
    const WideInterval equal = {0, 0}, at_most = {-UNBOUNDED, 0}, at_least = {0, UNBOUNDED};
    const Term *term = relations->nodes[node].term;
    const Term *a = term->operands[0], *b = term->operands[1];
    bool is_signed = relations->nodes[node].is_signed;
    bool same_signedness = is_signed == opcode_info[term->op].is_signed;
    switch (term->op) {
    case OP_ADD:
    case OP_ADD_EXACT:
    case OP_POINTER_ADD:
        relate_sum(relations, node, a, b, false);
        relate_sum(relations, node, b, a, false);
        break;
    case OP_SUB:
    case OP_SUB_EXACT:
        relate_sum(relations, node, a, b, true);
        break;
    case OP_ZEXT:
    case OP_SEXT:
        if (same_signedness)
            relate_to_operand(relations, node, a, is_signed, equal);
        break;
    case OP_TRUNC:
        if (fits_type(get_hull(relations, a, is_signed), term->width, is_signed))
            relate_to_operand(relations, node, a, is_signed, equal);
        break;
    case OP_UMIN:
    case OP_SMIN:
    case OP_AND:
    case OP_UMAX:
    case OP_SMAX:
    case OP_OR:
        for (unsigned i = 0; same_signedness && i < 2; i++) {
            bool is_increasing = term->op == OP_UMAX || term->op == OP_SMAX || term->op == OP_OR;
            relate_to_operand(relations, node, term->operands[i], is_signed,
                              is_increasing ? at_least : at_most);
        }
        break;
    case OP_UDIV:
    case OP_UREM:
        if (same_signedness)
            relate_to_operand(relations, node, a, false, at_most);
        if (same_signedness && term->op == OP_UREM)
            relate_to_operand(relations, node, b, false, (WideInterval){-UNBOUNDED, -1});
        break;
    case OP_USHR:
        if (same_signedness && get_hull(relations, b, false).hi < term->width)
            relate_to_operand(relations, node, a, false, at_most);
        break;
    default:
        break;
    }
}

static unsigned find_or_add_node(Relations *relations, const Term *term, bool is_signed) {
    /* A non-negative term has one node for both signednesses. */
    WideInterval hull = get_hull(relations, term, true);
    bool is_nonnegative = hull.lo >= 0;
    for (unsigned i = 0; i < relations->node_count; i++)
        if (relations->nodes[i].term == term &&
            (is_nonnegative || relations->nodes[i].is_signed == is_signed))
            return i;
    if (relations->node_count == (unsigned)params.max_relation_nodes)
        return NONE;
    unsigned node = relations->node_count++;
    relations->nodes[node] = (RelationNode){term, is_signed};
    relate_to_operands(relations, node);
    if (is_nonnegative) {
        relations->nodes[node].is_signed = !is_signed;
        relate_to_operands(relations, node);
    }
    return node;
}

static void add_comparison(Relations *relations, const Term *term, unsigned orderings) {
    WideInterval difference = {orderings & IF_LESS ? -UNBOUNDED : !(orderings & IF_EQUAL),
                               orderings & IF_GREATER ? UNBOUNDED : -!(orderings & IF_EQUAL)};
    if (orderings & IF_LESS && orderings & IF_GREATER)
        return;
    for (int is_signed = 0; is_signed < 2; is_signed++)
        if (orderings == IF_EQUAL || is_signed == (term->op == OP_SCMP))
            add_difference(relations, find_or_add_node(relations, term->operands[0], is_signed),
                           find_or_add_node(relations, term->operands[1], is_signed), difference);
}

static void add_known_term(Relations *relations, const Term *term, const Range *range) {
    const Term *a = term->operands[0], *b = term->operands[1];
    if (!b || !a->leaf_count || !b->leaf_count)
        return;
    if (term->op == OP_UCMP || term->op == OP_SCMP) {
        add_comparison(relations, term, range_get_orderings(range));
    } else if (term->op == OP_SUB_EXACT || term->op == OP_POINTER_SUB) {
        bool is_signed = term->op == OP_SUB_EXACT;
        add_difference(relations, find_or_add_node(relations, a, is_signed),
                       find_or_add_node(relations, b, is_signed), range_get_hull(range, true));
    }
}

/* Returns the least upper bound of nodes[HIGH] - nodes[LOW], by the Bellman-Ford algorithm. */
static WideInt compute_tightest_bound(const Relations *relations, unsigned high, unsigned low) {
    if (high == NONE || low == NONE)
        return UNBOUNDED;
    WideInt distances[PARAM_MAXIMUM(max_relation_nodes)];
    for (unsigned i = 0; i < PARAM_MAXIMUM(max_relation_nodes); i++)
        distances[i] = i == low ? 0 : UNBOUNDED;
    bool changed = true;
    for (unsigned iteration = 0; changed && iteration < relations->node_count; iteration++) {
        changed = false;
        for (const DifferenceBound *bound = relations->bounds;
             bound < relations->bounds + relations->bound_count; bound++)
            if (distances[bound->low] < UNBOUNDED &&
                distances[bound->low] + bound->max_difference < distances[bound->high]) {
                distances[bound->high] = distances[bound->low] + bound->max_difference;
                changed = true;
            }
    }
    return distances[high];
}

static unsigned compute_orderings(Relations *relations, const Term *comparison, bool is_signed) {
    unsigned a = find_or_add_node(relations, comparison->operands[0], is_signed);
    unsigned b = find_or_add_node(relations, comparison->operands[1], is_signed);
    WideInt max_difference = compute_tightest_bound(relations, a, b),
            min_difference = -compute_tightest_bound(relations, b, a);
    return (min_difference < 0 ? IF_LESS : 0) |
           (min_difference <= 0 && max_difference >= 0 ? IF_EQUAL : 0) |
           (max_difference > 0 ? IF_GREATER : 0);
}

/* Returns the orderings of A and B that remain given what the comparisons and differences in
   STATE imply about their equality. */
static unsigned compute_equality_orderings(const RangeState *state, const Term *a, const Term *b) {
    unsigned orderings = IF_ORDERED;
    for (unsigned i = 0; i < state->count; i++) {
        const Term *term = state->terms[i];
        bool compares = term->op == OP_UCMP || term->op == OP_SCMP;
        bool subtracts = term->op == OP_SUB || term->op == OP_SUB_EXACT ||
                         term->op == OP_POINTER_SUB || term->op == OP_XOR;
        if (!(compares || subtracts) || !((term->operands[0] == a && term->operands[1] == b) ||
                                          (term->operands[0] == b && term->operands[1] == a)))
            continue;
        if (!range_contains(&state->ranges[i], compares ? IS_EQUAL : 0))
            orderings &= ~(unsigned)IF_EQUAL;
        else if (range_is_constant(&state->ranges[i]))
            orderings &= IF_EQUAL;
    }
    return orderings;
}

/* Whether a leaf or a chain of terms in STATE connects the operands of COMPARISON. Usually none
   does. */
static bool may_be_related(const RangeState *state, const Term *comparison) {
    uint64_t connected_leaves = comparison->operands[0]->leaf_bits, previous = 0;
    while (connected_leaves != previous) {
        previous = connected_leaves;
        for (unsigned i = 0; i < state->count; i++) {
            const Term *term = state->terms[i];
            if (term != comparison && term->operands[1] && term->leaf_bits & connected_leaves)
                connected_leaves |= term->leaf_bits;
        }
    }
    return connected_leaves & comparison->operands[1]->leaf_bits;
}

static void find_comparisons(Relations *relations, const Term *term) {
    if (!term->has_relation)
        return;
    for (unsigned i = 0; i < term->operand_count; i++)
        find_comparisons(relations, term->operands[i]);
    if ((term->op == OP_UCMP || term->op == OP_SCMP) &&
        relations->comparison_count < (unsigned)params.max_relation_comparisons &&
        may_be_related(relations->state, term))
        relations->comparisons[relations->comparison_count++] = term;
}

static unsigned compute_possible_orderings(Relations *relations, const Term *comparison) {
    bool is_signed = comparison->op == OP_SCMP;
    unsigned orderings = compute_orderings(relations, comparison, is_signed) &
                         compute_equality_orderings(relations->state, comparison->operands[0],
                                                    comparison->operands[1]);
    /* An equality test is canonicalized to OP_UCMP, but signed bounds also apply to it. */
    if (!is_signed && orderings & IF_EQUAL &&
        !(compute_orderings(relations, comparison, true) & IF_EQUAL))
        orderings &= ~(unsigned)IF_EQUAL;
    return orderings;
}

bool relations_refine(RangeState *state, const Term *const *terms, unsigned count) {
    Relations relations;
    relations.state = state;
    relations.hull_count = relations.node_count = relations.bound_count =
        relations.comparison_count = 0;
    for (unsigned i = 0; i < count; i++)
        find_comparisons(&relations, terms[i]);
    if (!relations.comparison_count)
        return true;
    for (unsigned i = 0; i < state->count; i++)
        add_known_term(&relations, state->terms[i], &state->ranges[i]);

    /* Compute all orderings before assuming any, because the nodes depend on the current ranges. */
    unsigned orderings[PARAM_MAXIMUM(max_relation_comparisons)];
    for (unsigned i = 0; i < relations.comparison_count; i++)
        orderings[i] = compute_possible_orderings(&relations, relations.comparisons[i]);
    for (unsigned i = 0; i < relations.comparison_count; i++) {
        Range possible;
        range_set_orderings(&possible, orderings[i]);
        if (orderings[i] != IF_ORDERED &&
            !range_state_assume(state, relations.comparisons[i], &possible))
            return false;
    }
    return true;
}

/* Comparisons are evaluated on ranks. The rank of an integer is its signed or unsigned value.
   The rank of a float is its magnitude bits with its sign, so both zeros have the same rank. A
   NaN has no rank. */
#include "core/range/compare.h"

#include "core/support/arena.h"
#include "core/support/assertions.h"

typedef struct {
    WideInterval ranks; /* empty if every member is a NaN */
    bool has_nan;
} RankBounds;

static uint64_t get_infinity_pattern(unsigned width) {
    return width == 32 ? UINT64_C(0x7f800000) : UINT64_C(0x7ff0000000000000);
}

static RankBounds compute_float_ranks(const Range *range) {
    WideInt sign = get_sign_bit(range->width), infinity = get_infinity_pattern(range->width);
    RankBounds result = {{infinity + 1, -infinity - 1}, false};
    WideInterval pieces[MAX_RANGE_PIECES];
    for (unsigned i = range_split_at_sign(range, false, pieces); i--;) {
        bool negative = pieces[i].lo >= sign;
        WideInt min_magnitude = pieces[i].lo & (sign - 1),
                max_magnitude = pieces[i].hi & (sign - 1);
        result.has_nan |= max_magnitude > infinity;
        max_magnitude = MIN(max_magnitude, infinity);
        if (min_magnitude > max_magnitude)
            continue;
        result.ranks.lo = MIN(result.ranks.lo, negative ? -max_magnitude : min_magnitude);
        result.ranks.hi = MAX(result.ranks.hi, negative ? -min_magnitude : max_magnitude);
    }
    return result;
}

static RankBounds compute_ranks(Opcode op, const Range *range) {
    return op == OP_FCMP ? compute_float_ranks(range)
                         : (RankBounds){range_get_hull(range, op == OP_SCMP), false};
}

static bool have_common_value(const Range *a, const Range *b) {
    if (range_is_varying(a) || range_is_varying(b))
        return true;
    Range common;
    range_copy(&common, a);
    range_intersect(&common, b);
    return common.count != 0;
}

unsigned compare_ranges(Opcode op, const Range *a, const Range *b) {
    if (op != OP_FCMP && range_is_varying(a) && range_is_varying(b))
        return IF_ORDERED;
    RankBounds left = compute_ranks(op, a), right = compute_ranks(op, b);
    unsigned orderings = left.has_nan || right.has_nan ? IF_UNORDERED : 0;
    if (left.ranks.lo > left.ranks.hi || right.ranks.lo > right.ranks.hi)
        return orderings;
    if (left.ranks.lo < right.ranks.hi)
        orderings |= IF_LESS;
    if (left.ranks.hi > right.ranks.lo)
        orderings |= IF_GREATER;
    if (left.ranks.lo <= right.ranks.hi && right.ranks.lo <= left.ranks.hi &&
        (op == OP_FCMP || have_common_value(a, b)))
        orderings |= IF_EQUAL;
    return orderings;
}

static void add_ranks(Range *range, Opcode op, WideInterval ranks) {
    if (op != OP_FCMP) {
        range_add_clamped(range, ranks, op == OP_SCMP);
        return;
    }
    uint64_t sign = get_sign_bit(range->width);
    WideInt infinity = get_infinity_pattern(range->width);
    WideInt lo = MAX(ranks.lo, -infinity), hi = MIN(ranks.hi, infinity);
    if (lo <= hi && hi >= 0)
        range_add(range, (uint64_t)MAX(lo, 0), (uint64_t)hi);
    if (lo <= hi && lo <= 0)
        range_add(range, sign | (uint64_t)MAX(-hi, 0), sign | (uint64_t)-lo);
}

void compute_comparison_operand(Range *result, Opcode op, unsigned orderings, const Range *other) {
    JT_ASSERT(opcode_is_comparison(op), "opcode %s is not a comparison", opcode_info[op].name);
    unsigned width = other->width;
    if (op != OP_FCMP && (orderings & IF_ORDERED) == IF_EQUAL) {
        range_copy(result, other);
        return;
    }
    RankBounds other_bounds = compute_ranks(op, other);
    WideInt unbounded = (WideInt)1 << MAX_WIDTH;
    range_clear(result, width);
    if (other_bounds.ranks.lo <= other_bounds.ranks.hi) {
        if (orderings & IF_LESS)
            add_ranks(result, op, (WideInterval){-unbounded, other_bounds.ranks.hi - 1});
        if (orderings & IF_EQUAL)
            add_ranks(result, op, other_bounds.ranks);
        if (orderings & IF_GREATER)
            add_ranks(result, op, (WideInterval){other_bounds.ranks.lo + 1, unbounded});
    }
    if (op != OP_FCMP || !(orderings & IF_UNORDERED))
        return;
    uint64_t sign = get_sign_bit(width),
             first_nan = other_bounds.has_nan ? 0 : get_infinity_pattern(width) + 1;
    range_add(result, first_nan, sign - 1);
    range_add(result, sign | first_nan, get_width_mask(width));
}

void range_set_orderings(Range *result, unsigned orderings) {
    if (orderings == IF_ORDERED) {
        range_set(result, ORDERING_WIDTH, IS_LESS, IS_GREATER);
        return;
    }
    range_clear(result, ORDERING_WIDTH);
    for (unsigned ordering = IS_LESS; ordering <= IS_UNORDERED; ordering++)
        if (orderings >> ordering & 1)
            range_add(result, ordering, ordering);
}

unsigned range_get_orderings(const Range *range) {
    unsigned orderings = 0;
    for (unsigned i = 0; i < range->count; i++)
        orderings |= (2U << range->intervals[i].hi) - (1U << range->intervals[i].lo);
    return orderings;
}

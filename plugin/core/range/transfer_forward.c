/* Forward transfer functions: interval arithmetic on each pair of operand intervals, followed by
   known-bits propagation. */
#include "core/range/compare.h"
#include "core/range/transfer.h"
#include "core/support/arena.h"
#include "core/support/assertions.h"

static WideInterval compute_hull(WideInt a, WideInt b, WideInt c, WideInt d) {
    return (WideInterval){MIN(MIN(a, b), MIN(c, d)), MAX(MAX(a, b), MAX(c, d))};
}

static WideInterval multiply_intervals(WideInterval a, WideInterval b) {
    return compute_hull(a.lo * b.lo, a.lo * b.hi, a.hi * b.lo, a.hi * b.hi);
}

static WideInterval compute_magnitude(WideInterval a) {
    return a.lo < 0 ? (WideInterval){-a.hi, -a.lo} : a;
}

static WideInterval compute_remainder(WideInterval a, WideInterval b) {
    WideInterval dividend = compute_magnitude(a), divisor = compute_magnitude(b);
    WideInterval result = {0, MIN(dividend.hi, divisor.hi - 1)};
    if (dividend.hi < divisor.lo)
        result = dividend;
    else if (divisor.lo == divisor.hi && dividend.lo / divisor.lo == dividend.hi / divisor.lo)
        result = (WideInterval){dividend.lo % divisor.lo, dividend.hi % divisor.lo};
    return a.lo < 0 ? (WideInterval){-result.hi, -result.lo} : result;
}

static KnownBits combine_bits(Opcode op, KnownBits a, KnownBits b) {
    if (op == OP_AND)
        return (KnownBits){a.zeros | b.zeros, a.ones & b.ones};
    if (op == OP_OR)
        return (KnownBits){a.zeros & b.zeros, a.ones | b.ones};
    return (KnownBits){(a.zeros & b.zeros) | (a.ones & b.ones),
                       (a.zeros & b.ones) | (a.ones & b.zeros)};
}

static WideInterval apply_bitwise_op(Opcode op, unsigned width, WideInterval a, WideInterval b) {
    uint64_t mask = get_width_mask(width);
    if (op == OP_XOR && b.lo == mask)
        return (WideInterval){mask - a.hi, mask - a.lo};
    KnownBits bits =
        combine_bits(op, interval_get_known_bits((Interval){(uint64_t)a.lo, (uint64_t)a.hi}, width),
                     interval_get_known_bits((Interval){(uint64_t)b.lo, (uint64_t)b.hi}, width));
    WideInterval result = {bits.ones, ~bits.zeros & mask};
    if (op == OP_AND)
        result.hi = MIN(result.hi, MIN(a.hi, b.hi));
    if (op == OP_OR)
        result.lo = MAX(result.lo, MAX(a.lo, b.lo));
    return result;
}

/* Returns the result of OP before wrapping. Neither A nor B changes sign, and a divisor excludes
   zero. */
static WideInterval apply_to_pieces(Opcode op, unsigned width, WideInterval a, WideInterval b) {
    switch (op) {
    case OP_ADD:
    case OP_ADD_EXACT:
    case OP_POINTER_ADD:
        return (WideInterval){a.lo + b.lo, a.hi + b.hi};
    case OP_SUB:
    case OP_SUB_EXACT:
    case OP_POINTER_SUB:
        return (WideInterval){a.lo - b.hi, a.hi - b.lo};
    case OP_MUL:
    case OP_MUL_EXACT:
        return multiply_intervals(a, b);
    case OP_UDIV:
    case OP_SDIV:
        return compute_hull(a.lo / b.lo, a.lo / b.hi, a.hi / b.lo, a.hi / b.hi);
    case OP_UREM:
    case OP_SREM:
        return compute_remainder(a, b);
    case OP_AND:
    case OP_OR:
    case OP_XOR:
        return apply_bitwise_op(op, width, a, b);
    case OP_SHL:
        return multiply_intervals(a, (WideInterval){(WideInt)1 << b.lo, (WideInt)1 << b.hi});
    case OP_USHR:
    case OP_SSHR:
        return compute_hull(a.lo >> b.lo, a.lo >> b.hi, a.hi >> b.lo, a.hi >> b.hi);
    case OP_UMIN:
    case OP_SMIN:
        return (WideInterval){MIN(a.lo, b.lo), MIN(a.hi, b.hi)};
    case OP_UMAX:
    case OP_SMAX:
        return (WideInterval){MAX(a.lo, b.lo), MAX(a.hi, b.hi)};
    case OP_ABS:
        return compute_magnitude(a);
    case OP_FABS:
        return (WideInterval){a.lo & (get_sign_bit(width) - 1), a.hi & (get_sign_bit(width) - 1)};
    case OP_QUIET:
    case OP_ZEXT:
    case OP_SEXT:
    case OP_TRUNC:
        return a;
    case OP_UCMP:
    case OP_SCMP:
    case OP_FCMP:
    CASE_STRUCTURAL_OP:
        break;
    }
    JT_UNREACHABLE("opcode %s has no transfer function", opcode_info[op].name);
}

static unsigned count_trailing_ones(uint64_t pattern) {
    return ~pattern ? (unsigned)__builtin_ctzll(~pattern) : MAX_WIDTH;
}

static uint64_t get_low_mask(unsigned count) { return count ? get_width_mask(MIN(count, 64U)) : 0; }

/* Low bits of a sum, difference or product depend only on the operands' low bits. */
static KnownBits compute_arithmetic_bits(uint64_t value, KnownBits a, KnownBits b) {
    uint64_t known = get_low_mask(count_trailing_ones((a.zeros | a.ones) & (b.zeros | b.ones)));
    return (KnownBits){~value & known, value & known};
}

static KnownBits sign_extend_bits(KnownBits bits, unsigned width) {
    return (KnownBits){(uint64_t)extend_pattern(bits.zeros, width, true),
                       (uint64_t)extend_pattern(bits.ones, width, true)};
}

static KnownBits shift_bits(Opcode op, unsigned width, KnownBits bits, unsigned count) {
    if (op == OP_SHL)
        return (KnownBits){bits.zeros << count | get_low_mask(count), bits.ones << count};
    KnownBits shifted = {bits.zeros >> count, bits.ones >> count};
    return op == OP_SSHR ? sign_extend_bits(shifted, width - count) : shifted;
}

static KnownBits compute_result_bits(Opcode op, const Range *left, const Range *right) {
    KnownBits a = range_get_known_bits(left), b = range_get_known_bits(right), unknown = {0, 0};
    switch (op) {
    case OP_ADD:
    case OP_ADD_EXACT:
    case OP_POINTER_ADD:
        return compute_arithmetic_bits(a.ones + b.ones, a, b);
    case OP_SUB:
    case OP_SUB_EXACT:
    case OP_POINTER_SUB:
        return compute_arithmetic_bits(a.ones - b.ones, a, b);
    case OP_MUL:
    case OP_MUL_EXACT: {
        KnownBits product = compute_arithmetic_bits(a.ones * b.ones, a, b);
        product.zeros |= get_low_mask(count_trailing_ones(a.zeros) + count_trailing_ones(b.zeros));
        return product;
    }
    case OP_AND:
    case OP_OR:
    case OP_XOR:
        return combine_bits(op, a, b);
    case OP_SHL:
    case OP_USHR:
    case OP_SSHR:
        return range_is_constant(right) ? shift_bits(op, left->width, a, (unsigned)b.ones)
                                        : unknown;
    case OP_ZEXT:
    case OP_TRUNC:
        return a;
    case OP_SEXT:
        return sign_extend_bits(a, left->width);
    default:
        return unknown;
    }
}

static bool may_shift_exceed_width(Opcode op, unsigned width, const Range *count) {
    return (op == OP_SHL || op == OP_USHR || op == OP_SSHR) &&
           count->intervals[count->count - 1].hi >= width;
}

/* Splits RANGE into PIECES for OP and returns their number. Sums and conversions need no split
   at the sign bit, which saves time. */
static unsigned split_operand(Opcode op, const Range *range, WideInterval *pieces) {
    switch (op) {
    case OP_ADD:
    case OP_SUB:
    case OP_POINTER_ADD:
    case OP_POINTER_SUB:
    case OP_ZEXT:
    case OP_TRUNC:
        for (unsigned i = 0; i < range->count; i++)
            pieces[i] = (WideInterval){range->intervals[i].lo, range->intervals[i].hi};
        return range->count;
    case OP_ADD_EXACT:
    case OP_SUB_EXACT:
    case OP_SEXT: {
        unsigned count = range_split_at_sign(range, true, pieces);
        if (pieces[0].lo == 0 && pieces[count - 1].hi == -1)
            pieces[0].lo = pieces[--count].lo;
        return count;
    }
    default:
        return range_split_at_sign(range, opcode_info[op].is_signed, pieces);
    }
}

static bool is_result_varying(Opcode op, const Range *a, const Range *b) {
    bool is_bijective = op == OP_ADD || op == OP_SUB || op == OP_XOR || op == OP_POINTER_ADD;
    return ((is_bijective || op == OP_TRUNC) && range_is_varying(a)) ||
           ((op == OP_ADD_EXACT || op == OP_SUB_EXACT || op == OP_POINTER_SUB) &&
            range_is_varying(a) && range_is_varying(b));
}

static bool preserves_patterns(Opcode op, unsigned width, const Range *a) {
    uint64_t max_value = a->intervals[a->count - 1].hi;
    return op == OP_ZEXT || (op == OP_SEXT && max_value < get_sign_bit(a->width)) ||
           (op == OP_TRUNC && max_value <= get_width_mask(width));
}

/* If the lowest bit of A is unknown, no bit of a sum or difference is known. */
static bool may_have_known_bits(Opcode op, const Range *a) {
    bool is_sum = op == OP_ADD || op == OP_ADD_EXACT || op == OP_POINTER_ADD || op == OP_SUB ||
                  op == OP_SUB_EXACT || op == OP_POINTER_SUB;
    return !is_sum || a->intervals[0].lo == a->intervals[0].hi ||
           (a->bits.zeros | a->bits.ones) & 1;
}

void transfer_forward(Range *result, Opcode op, unsigned width, const Range *a, const Range *b) {
    if (opcode_is_comparison(op)) {
        range_set_orderings(result, compare_ranges(op, a, b));
        return;
    }
    if (preserves_patterns(op, width, a)) {
        range_copy(result, a);
        result->width = width;
        result->bits.zeros &= get_width_mask(width);
        return;
    }
    if (op == OP_AND && range_is_varying(a) && range_is_constant(b)) {
        range_set(result, width, 0, b->intervals[0].lo);
        result->bits.zeros = ~b->intervals[0].lo & get_width_mask(width);
        return;
    }
    if (is_result_varying(op, a, b) || may_shift_exceed_width(op, width, b)) {
        range_set_varying(result, width);
        return;
    }
    bool is_division = op == OP_UDIV || op == OP_SDIV || op == OP_UREM || op == OP_SREM;
    bool has_undefined_overflow =
        op == OP_ADD_EXACT || op == OP_SUB_EXACT || op == OP_MUL_EXACT || op == OP_POINTER_SUB;
    WideInterval left[MAX_RANGE_PIECES], right[MAX_RANGE_PIECES];
    unsigned left_count = split_operand(op, a, left);
    unsigned right_count = 1;
    right[0] = left[0];
    if (opcode_info[op].operand_count == 2)
        right_count = split_operand(op, b, right);

    /* The product of a boolean and a constant has two values, so keep them as separate intervals.
     */
    if ((op == OP_MUL || op == OP_MUL_EXACT) && left_count == 1 && left[0].hi == left[0].lo + 1) {
        left[1] = (WideInterval){left[0].hi, left[0].hi};
        left_count = 2;
        left[0].hi--;
    }

    range_clear(result, width);
    for (unsigned j = 0; j < right_count; j++) {
        if (is_division && right[j].lo == 0)
            right[j].lo = 1;
        if (right[j].lo > right[j].hi)
            continue;
        for (unsigned i = 0; i < left_count; i++) {
            WideInterval piece = apply_to_pieces(op, width, left[i], right[j]);
            if (has_undefined_overflow)
                range_add_clamped(result, piece, true);
            else
                range_add_wrapped(result, piece);
        }
    }
    if (op == OP_POINTER_ADD && a->intervals[0].lo != 0 && result->count &&
        result->intervals[0].lo == 0)
        range_remove(result, 0);
    if (!range_is_constant(result) && may_have_known_bits(op, a))
        range_restrict_bits(result, compute_result_bits(op, a, b));
}

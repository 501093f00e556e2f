/* Backward transfer functions: they narrow an operand from the result, mostly by applying the
   inverse operation. */
#include "core/range/compare.h"
#include "core/range/transfer.h"
#include "core/support/assertions.h"

/* Intersects OPERAND with the range of OP applied to A and B. */
static void restrict_to_image(Range *operand, Opcode op, const Range *a, const Range *b) {
    Range image;
    transfer_forward(&image, op, operand->width, a, b);
    range_intersect(operand, &image);
}

static void restrict_lower_bound(Range *operand, const Range *bound, bool is_signed) {
    WideInt type_max = get_type_bounds(operand->width, is_signed).hi;
    range_restrict(operand, (WideInterval){range_get_hull(bound, is_signed).lo, type_max},
                   is_signed);
}

static void restrict_upper_bound(Range *operand, const Range *bound, bool is_signed) {
    WideInt type_min = get_type_bounds(operand->width, is_signed).lo;
    range_restrict(operand, (WideInterval){type_min, range_get_hull(bound, is_signed).hi},
                   is_signed);
}

/* Restricts OPERAND to the values of RESULT and their negations, which are CONSTANT OP RESULT. */
static void restrict_to_either_sign(Range *operand, const Range *result, Opcode op,
                                    uint64_t constant) {
    Range constant_range, allowed;
    range_set(&constant_range, result->width, constant, constant);
    transfer_forward(&allowed, op, result->width, &constant_range, result);
    range_union(&allowed, result);
    range_intersect(operand, &allowed);
}

static void restrict_dividend(Range *operand, const Range *quotient, uint64_t divisor) {
    Range allowed;
    uint64_t max_quotient = get_width_mask(operand->width) / divisor;
    range_clear(&allowed, operand->width);
    for (unsigned i = 0; i < quotient->count && quotient->intervals[i].lo <= max_quotient; i++) {
        WideInt hi =
            quotient->intervals[i].hi < max_quotient ? quotient->intervals[i].hi : max_quotient;
        WideInterval dividends = {(WideInt)quotient->intervals[i].lo * divisor,
                                  (hi + 1) * divisor - 1};
        range_add_clamped(&allowed, dividends, false);
    }
    range_intersect(operand, &allowed);
}

static void restrict_shift_operand(Range *operand, Opcode op, const Range *result, uint64_t count) {
    KnownBits bits = range_get_known_bits(result);
    if (count >= operand->width)
        return;
    if (op == OP_USHR)
        restrict_dividend(operand, result, UINT64_C(1) << count);
    range_restrict_bits(operand, op == OP_SHL
                                     ? (KnownBits){bits.zeros >> count, bits.ones >> count}
                                     : (KnownBits){bits.zeros << count, bits.ones << count});
}

static void restrict_truncation_operand(Range *operand, const Range *result) {
    WideInterval hull = range_get_hull(operand, true),
                 result_bounds = get_type_bounds(result->width, true);
    if (hull.lo >= 0 && hull.hi <= get_width_mask(result->width))
        restrict_to_image(operand, OP_ZEXT, result, result);
    else if (hull.lo >= result_bounds.lo && hull.hi <= result_bounds.hi)
        restrict_to_image(operand, OP_SEXT, result, result);
    else if (result->intervals[0].lo != 0)
        range_remove(operand, 0);
    range_restrict_bits(operand, range_get_known_bits(result));
}

void transfer_backward(Range *operand, Opcode op, bool is_second, const Range *result,
                       const Range *other) {
    JT_ASSERT(result->count && other->count, "empty range in the backward transfer of %s",
              opcode_info[op].name);
    bool second_is_constant = !is_second && range_is_constant(other);
    switch (op) {
    case OP_ADD:
    case OP_POINTER_ADD:
        restrict_to_image(operand, OP_SUB, result, other);
        break;
    case OP_ADD_EXACT:
        restrict_to_image(operand, OP_SUB_EXACT, result, other);
        break;
    case OP_SUB:
    case OP_POINTER_SUB:
        restrict_to_image(operand, is_second ? OP_SUB : OP_ADD, other, result);
        break;
    case OP_SUB_EXACT:
        restrict_to_image(operand, is_second ? OP_SUB_EXACT : OP_ADD_EXACT, other, result);
        break;
    case OP_MUL:
    case OP_MUL_EXACT:
        if (op == OP_MUL_EXACT && other->intervals[0].lo != 0)
            restrict_to_image(operand, OP_SDIV, result, other);
        if (result->intervals[0].lo != 0)
            range_remove(operand, 0);
        break;
    case OP_UDIV:
        if (second_is_constant && other->intervals[0].lo != 0)
            restrict_dividend(operand, result, other->intervals[0].lo);
        break;
    case OP_AND: {
        KnownBits bits = range_get_known_bits(result);
        range_restrict_bits(operand,
                            (KnownBits){bits.zeros & range_get_known_bits(other).ones, bits.ones});
        restrict_lower_bound(operand, result, false);
        break;
    }
    case OP_OR: {
        KnownBits bits = range_get_known_bits(result);
        range_restrict_bits(operand,
                            (KnownBits){bits.zeros, bits.ones & range_get_known_bits(other).zeros});
        restrict_upper_bound(operand, result, false);
        break;
    }
    case OP_XOR:
        restrict_to_image(operand, OP_XOR, result, other);
        break;
    case OP_SHL:
    case OP_USHR:
    case OP_SSHR:
        if (second_is_constant)
            restrict_shift_operand(operand, op, result, other->intervals[0].lo);
        break;
    case OP_UMIN:
    case OP_SMIN:
        restrict_lower_bound(operand, result, opcode_info[op].is_signed);
        break;
    case OP_UMAX:
    case OP_SMAX:
        restrict_upper_bound(operand, result, opcode_info[op].is_signed);
        break;
    case OP_ABS:
        restrict_to_either_sign(operand, result, OP_SUB, 0);
        break;
    case OP_FABS:
        restrict_to_either_sign(operand, result, OP_ADD, get_sign_bit(result->width));
        break;
    case OP_QUIET:
        if (!range_contains(result, 1))
            range_intersect(operand, result);
        break;
    case OP_ZEXT:
    case OP_SEXT:
        restrict_to_image(operand, OP_TRUNC, result, result);
        break;
    case OP_TRUNC:
        restrict_truncation_operand(operand, result);
        break;
    case OP_UCMP:
    case OP_SCMP:
    case OP_FCMP: {
        Range allowed;
        unsigned orderings = range_get_orderings(result);
        compute_comparison_operand(&allowed, op, is_second ? swap_orderings(orderings) : orderings,
                                   other);
        range_intersect(operand, &allowed);
        break;
    }
    default:
        break;
    }
}

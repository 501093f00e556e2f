/* Each draw is a separate statement, so that a seed gives the same values with every compiler. */
#include "sample.h"

#include "core/verify/concrete.h"

static uint64_t state;

void sample_set_seed(uint64_t seed) { state = concrete_next_random(&seed); }

uint32_t sample_below(uint32_t limit) { return (uint32_t)(concrete_next_random(&state) % limit); }

bool sample_chance(unsigned percent) { return sample_below(100) < percent; }

static uint64_t sample_boundary_value(unsigned width) {
    uint64_t sign = sample_chance(50) ? get_sign_bit(width) : 0;
    uint64_t infinity = width == 32 ? UINT64_C(0x7f800000) : UINT64_C(0x7ff0000000000000);
    switch (sample_below(8)) {
    case 0:
        return concrete_next_random(&state);
    case 1:
        return UINT64_C(1) << sample_below(width);
    case 2:
        return -(UINT64_C(1) << sample_below(width));
    case 3:
        return width >= 32 ? sign | infinity : sign;
    case 4:
        return sign;
    default:
        return 1;
    }
}

uint64_t sample_pattern(unsigned width) {
    uint64_t boundary = sample_boundary_value(width);
    return (boundary + (sample_chance(40) ? 0 : sample_below(5) - UINT64_C(2))) &
           get_width_mask(width);
}

static void add_intervals(Range *range, unsigned width, unsigned count) {
    range_clear(range, width);
    while (count--) {
        uint64_t a = sample_pattern(width), b = sample_chance(50) ? a : sample_pattern(width);
        range_add(range, MIN(a, b), MAX(a, b));
    }
}

void sample_set(Range *set, unsigned width) { add_intervals(set, width, 1 + sample_below(3)); }

uint64_t sample_member(const Range *range) {
    Interval interval = range->intervals[sample_below(range->count)];
    for (int attempt = sample_chance(50) ? 4 : 0; attempt > 0; attempt--) {
        uint64_t inside =
            attempt & 1
                ? sample_pattern(range->width)
                : interval.lo + (concrete_next_random(&state) & (interval.hi - interval.lo));
        inside = (inside & ~range->bits.zeros) | range->bits.ones;
        if (concrete_is_member(range, inside))
            return inside;
    }
    return sample_chance(50) ? interval.lo : interval.hi;
}

void sample_range(Range *range, unsigned width) {
    add_intervals(range, width, sample_chance(50) ? 1 : 1 + sample_below(2 * MAX_INTERVALS));
    if (sample_chance(10))
        range_set_varying(range, width);
    if (sample_chance(30)) {
        uint64_t kept = sample_member(range), known = sample_pattern(width);
        range_restrict_bits(range, (KnownBits){~kept & known, kept & known});
    }
}

Opcode sample_arithmetic(void) {
    static const Opcode common[] = {OP_ADD, OP_ADD_EXACT, OP_SUB, OP_SUB_EXACT, OP_AND, OP_OR};
    return sample_chance(50) ? SAMPLE_OF(common) : OP_ADD + sample_below(OP_SMAX - OP_ADD + 1);
}

Opcode sample_comparison(unsigned width) {
    return OP_UCMP + sample_below(width == 32 || width == 64 ? 3 : 2);
}

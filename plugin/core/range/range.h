/* Value ranges: sets of bit patterns of 1 to 64 bits, stored as intervals and known bits.

   A range has no signedness. Each operation interprets it as signed or unsigned, so a cast
   between types of equal width is a no-op. Any result may be a superset of the exact one, never
   a subset. */
#ifndef JT_RANGE_H
#define JT_RANGE_H

#include "core/support/arena.h"

#include <stdint.h>

constexpr unsigned MAX_INTERVALS = 8;
constexpr unsigned MAX_RANGE_PIECES = MAX_INTERVALS + 1;
constexpr unsigned MAX_WIDTH = 64;

/* Holds the signed or unsigned value of a pattern, and a sum or signed product of two. */
__extension__ typedef __int128 WideInt;

typedef struct {
    uint64_t lo, hi;
} Interval;

typedef struct {
    WideInt lo, hi;
} WideInterval;

typedef struct {
    uint64_t zeros, ones;
} KnownBits;

typedef struct {
    uint32_t width, count;
    KnownBits bits;                    /* in addition to those that the intervals imply */
    Interval intervals[MAX_INTERVALS]; /* ascending, disjoint and not adjacent */
} Range;

static inline uint64_t get_width_mask(unsigned width) {
    return ~UINT64_C(0) >> (MAX_WIDTH - width);
}
static inline uint64_t get_sign_bit(unsigned width) { return UINT64_C(1) << (width - 1); }

/* Returns PATTERN sign-extended or zero-extended from WIDTH bits. */
static inline WideInt extend_pattern(uint64_t pattern, unsigned width, bool is_signed) {
    return is_signed ? (int64_t)((pattern ^ get_sign_bit(width)) - get_sign_bit(width))
                     : (WideInt)pattern;
}

static inline WideInterval get_type_bounds(unsigned width, bool is_signed) {
    WideInt lo = is_signed ? -(WideInt)get_sign_bit(width) : 0;
    WideInterval limits = {lo, lo + get_width_mask(width)};
    return limits;
}

static inline void range_clear(Range *range, unsigned width) {
    range->width = width;
    range->count = 0;
    range->bits.zeros = range->bits.ones = 0;
}

static inline void range_set(Range *range, unsigned width, uint64_t lo, uint64_t hi) {
    range_clear(range, width);
    range->count = 1;
    range->intervals[0].lo = lo;
    range->intervals[0].hi = hi;
}

static inline void range_set_varying(Range *range, unsigned width) {
    range_set(range, width, 0, get_width_mask(width));
}

static inline bool range_is_constant(const Range *range) {
    return range->count == 1 && range->intervals[0].lo == range->intervals[0].hi;
}

static inline bool range_is_varying(const Range *range) {
    return range->count == 1 &&
           range->intervals[0].hi - range->intervals[0].lo == get_width_mask(range->width);
}

void range_copy(Range *to, const Range *from);
const Range *range_clone(Arena *arena, const Range *range);
bool range_is_equal(const Range *a, const Range *b);
bool range_contains(const Range *range, uint64_t pattern);
bool range_intersects_interval(const Range *range, Interval interval);
bool range_intersects(const Range *range, const Range *set); /* ignores the known bits of SET */

/* These add values to RANGE, which must have no known bits yet. The part of INTERVAL that does
   not fit the width is either wrapped around or discarded (clamped). */
void range_add(Range *range, uint64_t lo, uint64_t hi);
void range_add_wrapped(Range *range, WideInterval interval);
void range_add_clamped(Range *range, WideInterval interval, bool is_signed);

/* These update RANGE in place. */
void range_union(Range *range, const Range *other);
void range_intersect(Range *range, const Range *other);
void range_restrict(Range *range, WideInterval interval, bool is_signed);
void range_restrict_bits(Range *range, KnownBits bits);
void range_remove(Range *range, uint64_t pattern);

/* Sets RESULT to the complement of EXACT. The result is exact only if EXACT has no known bits
   and fewer than MAX_INTERVALS intervals. */
void range_complement(Range *result, const Range *exact);

KnownBits interval_get_known_bits(Interval interval, unsigned width);

/* RANGE must not be empty. Its hull is the smallest interval that contains it. */
KnownBits range_get_known_bits(const Range *range);
WideInterval range_get_hull(const Range *range, bool is_signed);

/* Splits RANGE into at most MAX_RANGE_PIECES intervals, each with a constant sign bit. Stores
   them in PIECES and returns their number. */
unsigned range_split_at_sign(const Range *range, bool is_signed, WideInterval *pieces);

#endif

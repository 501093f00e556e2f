/* Set operations on ranges, and conversions between intervals and known bits. */
#include "core/range/range.h"

#include <string.h>

/* Returns PATTERN with all bits below its highest set bit also set. */
static uint64_t propagate_highest_bit(uint64_t pattern) {
    return pattern ? ~UINT64_C(0) >> __builtin_clzll(pattern) : 0;
}

/* Rounds *PATTERN up to the next value within MASK that matches BITS. Returns false if there is
   none. */
static bool round_up_to_known_bits(uint64_t *pattern, KnownBits bits, uint64_t mask) {
    uint64_t mismatches = (*pattern & bits.zeros) | (~*pattern & bits.ones);
    if (!mismatches)
        return true;
    uint64_t settable_bits =
        ~*pattern & ~bits.zeros & mask & ~(propagate_highest_bit(mismatches) >> 1);
    if (!settable_bits)
        return false;
    uint64_t lowest_settable = settable_bits & -settable_bits;
    *pattern =
        (*pattern & ~(lowest_settable - 1)) | lowest_settable | (bits.ones & (lowest_settable - 1));
    return true;
}

/* Moves both bounds of INTERVAL inward until they match BITS. Returns false if it becomes empty. */
static bool trim_to_known_bits(Interval *interval, KnownBits bits, uint64_t mask) {
    uint64_t inverted_hi = ~interval->hi & mask;
    if (!round_up_to_known_bits(&interval->lo, bits, mask) ||
        !round_up_to_known_bits(&inverted_hi, (KnownBits){bits.ones, bits.zeros}, mask))
        return false;
    interval->hi = ~inverted_hi & mask;
    return interval->lo <= interval->hi;
}

void range_copy(Range *to, const Range *from) {
    to->width = from->width;
    to->count = from->count;
    to->bits = from->bits;
    to->intervals[0] = from->intervals[0];
    for (unsigned i = 1; i < from->count; i++)
        to->intervals[i] = from->intervals[i];
}

bool range_is_equal(const Range *a, const Range *b) {
    return a->count == b->count && a->bits.zeros == b->bits.zeros && a->bits.ones == b->bits.ones &&
           !memcmp(a->intervals, b->intervals, a->count * sizeof(Interval));
}

bool range_intersects_interval(const Range *range, Interval interval) {
    for (unsigned i = 0; i < range->count && range->intervals[i].lo <= interval.hi; i++) {
        Interval common = {MAX(interval.lo, range->intervals[i].lo),
                           MIN(interval.hi, range->intervals[i].hi)};
        if (common.lo <= common.hi &&
            trim_to_known_bits(&common, range->bits, get_width_mask(range->width)))
            return true;
    }
    return false;
}

bool range_intersects(const Range *range, const Range *set) {
    for (unsigned i = 0; i < set->count; i++)
        if (range_intersects_interval(range, set->intervals[i]))
            return true;
    return false;
}

bool range_contains(const Range *range, uint64_t pattern) {
    return range_intersects_interval(range, (Interval){pattern, pattern});
}

/* Returns the index of the interval that precedes the smallest gap. */
static unsigned find_smallest_gap(const Interval *intervals, unsigned count) {
    unsigned best = 0;
    for (unsigned i = 1; i + 1 < count; i++)
        if (intervals[i + 1].lo - intervals[i].hi < intervals[best + 1].lo - intervals[best].hi)
            best = i;
    return best;
}

static bool has_gap(uint64_t hi, uint64_t next_lo) { return hi < next_lo && next_lo - hi > 1; }

/* Adds INTERVAL to RANGE. If that exceeds MAX_INTERVALS, the two closest intervals are merged. */
static void insert_interval(Range *range, Interval interval) {
    Interval merged[MAX_INTERVALS + 1];
    unsigned count = 0, i = 0;
    while (i < range->count && has_gap(range->intervals[i].hi, interval.lo))
        merged[count++] = range->intervals[i++];
    for (; i < range->count && !has_gap(interval.hi, range->intervals[i].lo); i++)
        interval = (Interval){MIN(interval.lo, range->intervals[i].lo),
                              MAX(interval.hi, range->intervals[i].hi)};
    merged[count++] = interval;
    while (i < range->count)
        merged[count++] = range->intervals[i++];

    unsigned merged_gap = count > MAX_INTERVALS ? find_smallest_gap(merged, count) : count;
    range->count = 0;
    for (i = 0; i < count; i++)
        if (i == merged_gap + 1)
            range->intervals[merged_gap].hi = merged[i].hi;
        else
            range->intervals[range->count++] = merged[i];
}

void range_add(Range *range, uint64_t lo, uint64_t hi) {
    unsigned count = range->count;
    if (!count || (count < MAX_INTERVALS && has_gap(range->intervals[count - 1].hi, lo)))
        range->intervals[range->count++] = (Interval){lo, hi};
    else if (lo >= range->intervals[count - 1].lo && !has_gap(range->intervals[count - 1].hi, lo))
        range->intervals[count - 1].hi = MAX(range->intervals[count - 1].hi, hi);
    else
        insert_interval(range, (Interval){lo, hi});
}

void range_add_wrapped(Range *range, WideInterval bounds) {
    uint64_t mask = get_width_mask(range->width);
    uint64_t lo = (uint64_t)bounds.lo & mask, hi = (uint64_t)bounds.hi & mask;
    if (bounds.hi - mask >= bounds.lo) {
        range_set_varying(range, range->width);
    } else if (lo <= hi) {
        range_add(range, lo, hi);
    } else {
        range_add(range, 0, hi);
        range_add(range, lo, mask);
    }
}

void range_add_clamped(Range *range, WideInterval bounds, bool is_signed) {
    WideInterval limits = get_type_bounds(range->width, is_signed);
    bounds = (WideInterval){MAX(bounds.lo, limits.lo), MIN(bounds.hi, limits.hi)};
    if (bounds.lo <= bounds.hi)
        range_add_wrapped(range, bounds);
}

void range_union(Range *range, const Range *other) {
    if (!other->count)
        return;
    KnownBits other_bits = range_get_known_bits(other),
              own_bits = range->count ? range_get_known_bits(range) : other_bits;
    range->bits = (KnownBits){0, 0};
    for (unsigned i = 0; i < other->count; i++)
        range_add(range, other->intervals[i].lo, other->intervals[i].hi);
    range_restrict_bits(
        range, (KnownBits){own_bits.zeros & other_bits.zeros, own_bits.ones & other_bits.ones});
}

void range_restrict_bits(Range *range, KnownBits bits) {
    uint64_t mask = get_width_mask(range->width);
    bits =
        (KnownBits){(bits.zeros | range->bits.zeros) & mask, (bits.ones | range->bits.ones) & mask};
    if (!(bits.zeros | bits.ones))
        return;
    unsigned kept_count = 0;
    for (unsigned i = 0; i < range->count && !(bits.zeros & bits.ones); i++)
        if (trim_to_known_bits(&range->intervals[i], bits, mask))
            range->intervals[kept_count++] = range->intervals[i];
    range->count = kept_count;
    range->bits = bits;
}

void range_intersect(Range *range, const Range *other) {
    if (range_is_varying(range) && other->width == range->width) {
        range_copy(range, other);
        return;
    }
    if (other->count == 1 && range->count == 1) {
        Interval *interval = &range->intervals[0];
        *interval = (Interval){MAX(interval->lo, other->intervals[0].lo),
                               MIN(interval->hi, other->intervals[0].hi)};
        range->count = interval->lo <= interval->hi;
        range_restrict_bits(range, other->bits);
        return;
    }
    Range original;
    range_copy(&original, range);
    range->count = 0;
    for (unsigned i = 0, j = 0; i < original.count && j < other->count;) {
        Interval a = original.intervals[i], b = other->intervals[j];
        if (a.lo <= b.hi && b.lo <= a.hi)
            range_add(range, MAX(a.lo, b.lo), MIN(a.hi, b.hi));
        i += a.hi <= b.hi;
        j += b.hi <= a.hi;
    }
    range_restrict_bits(range, other->bits);
}

void range_restrict(Range *range, WideInterval bounds, bool is_signed) {
    Range allowed;
    range_clear(&allowed, range->width);
    range_add_clamped(&allowed, bounds, is_signed);
    range_intersect(range, &allowed);
}

void range_remove(Range *range, uint64_t pattern) {
    Range single, others;
    range_set(&single, range->width, pattern, pattern);
    range_complement(&others, &single);
    range_intersect(range, &others);
}

void range_complement(Range *result, const Range *exact) {
    uint64_t mask = get_width_mask(exact->width), next = 0;
    range_clear(result, exact->width);
    for (unsigned i = 0; i < exact->count; i++) {
        if (exact->intervals[i].lo > next)
            range_add(result, next, exact->intervals[i].lo - 1);
        if (exact->intervals[i].hi == mask)
            return;
        next = exact->intervals[i].hi + 1;
    }
    range_add(result, next, mask);
}

KnownBits interval_get_known_bits(Interval interval, unsigned width) {
    uint64_t shared = ~propagate_highest_bit(interval.lo ^ interval.hi) & get_width_mask(width);
    return (KnownBits){~interval.lo & shared, interval.lo & shared};
}

KnownBits range_get_known_bits(const Range *range) {
    KnownBits shared = interval_get_known_bits(range->intervals[0], range->width);
    for (unsigned i = 1; i < range->count; i++) {
        KnownBits next = interval_get_known_bits(range->intervals[i], range->width);
        shared = (KnownBits){shared.zeros & next.zeros, shared.ones & next.ones};
    }
    return (KnownBits){shared.zeros | range->bits.zeros, shared.ones | range->bits.ones};
}

unsigned range_split_at_sign(const Range *range, bool is_signed, WideInterval *pieces) {
    unsigned width = range->width, count = 0;
    uint64_t sign = get_sign_bit(width);
    for (unsigned i = 0; i < range->count; i++) {
        Interval interval = range->intervals[i];
        if (interval.lo < sign && interval.hi >= sign) {
            pieces[count++] = (WideInterval){interval.lo, sign - 1};
            interval.lo = sign;
        }
        pieces[count++] = (WideInterval){extend_pattern(interval.lo, width, is_signed),
                                         extend_pattern(interval.hi, width, is_signed)};
    }
    return count;
}

WideInterval range_get_hull(const Range *range, bool is_signed) {
    uint64_t lo = range->intervals[0].lo, hi = range->intervals[range->count - 1].hi;
    uint64_t sign = get_sign_bit(range->width);
    if (is_signed && lo < sign && hi >= sign) {
        unsigned i = 0;
        while (range->intervals[i].hi < sign)
            i++;
        lo = MAX(range->intervals[i].lo, sign);
        hi = range->intervals[i].lo < sign ? sign - 1 : range->intervals[i - 1].hi;
    }
    return (WideInterval){extend_pattern(lo, range->width, is_signed),
                          extend_pattern(hi, range->width, is_signed)};
}

const Range *range_clone(Arena *arena, const Range *range) {
    /* Only the first COUNT intervals are read, and most ranges have one. */
    Range *clone =
        arena_alloc(arena, offsetof(Range, intervals) + MAX(range->count, 1) * sizeof(Interval));
    range_copy(clone, range);
    return clone;
}

/* Enumerates and prints ranges using only the reference semantics. */
#include "members.h"

#include "core/verify/concrete.h"
#include "sample.h"

#include <inttypes.h>
#include <stdio.h>

constexpr unsigned WIDE_SAMPLES = 8;

void list_members(Members *members, const Range *range) {
    members->count = 0;
    for (uint64_t each = 0; range->width <= SMALL_WIDTH && each >> range->width == 0; each++)
        if (concrete_is_member(range, each))
            members->at[members->count++] = each;
    while (range->width > SMALL_WIDTH && range->count && members->count < WIDE_SAMPLES)
        members->at[members->count++] = sample_member(range);
}

bool is_range_well_formed(const Range *range) {
    for (unsigned i = 0; i < range->count; i++) {
        Interval interval = range->intervals[i];
        if (interval.lo > interval.hi || interval.hi > get_width_mask(range->width) ||
            !concrete_is_member(range, interval.lo) || !concrete_is_member(range, interval.hi) ||
            (i && (WideInt)range->intervals[i - 1].hi + 1 >= interval.lo))
            return false;
    }
    return true;
}

const char *format_range(const Range *range) {
    static char texts[4][64 * (MAX_INTERVALS + 1)];
    static unsigned call_count;
    char *text = texts[call_count++ % 4], *end = text + sprintf(text, "i%u{", range->width);
    for (unsigned i = 0; i < range->count; i++)
        end +=
            sprintf(end, " %" PRIx64 "..%" PRIx64, range->intervals[i].lo, range->intervals[i].hi);
    sprintf(end, " zeros %" PRIx64 " ones %" PRIx64 "}", range->bits.zeros, range->bits.ones);
    return text;
}

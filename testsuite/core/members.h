/* Enumerating the members of a range, checking its invariants, and formatting it. */
#ifndef JT_MEMBERS_H
#define JT_MEMBERS_H

#include "core/range/range.h"

constexpr unsigned SMALL_WIDTH = 6;

typedef struct {
    unsigned count;
    uint64_t at[1 << SMALL_WIDTH];
} Members;

/* Lists all members of RANGE if it has at most SMALL_WIDTH bits, and otherwise a sample. */
void list_members(Members *members, const Range *range);

#define FOR_EACH_MEMBER(each, members)                                                             \
    for (const uint64_t *each = (members).at; each < (members).at + (members).count; each++)

/* Whether the intervals of RANGE ascend, are not adjacent, and have members as bounds. */
bool is_range_well_formed(const Range *range);

/* Returns RANGE as text, in a buffer that the fourth next call overwrites. */
const char *format_range(const Range *range);

#endif

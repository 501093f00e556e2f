// Removes the range check of a jump table whose index has a known range. GCC emits that check
// during expansion, unless the default label is unreachable.
#ifndef JT_RANGE_CHECK_H
#define JT_RANGE_CHECK_H

#include "gcc/common/gcc_headers.h"

// The least and the greatest value of the index of a switch, as INTEGER_CSTs.
struct IndexBounds {
    tree minimum, maximum;
};

// Returns the entries that the table of STATEMENT needs in addition to cover BOUNDS, or
// nothing if it has no range check or the number is not representable.
[[nodiscard]] std::optional<uint64_t> count_added_entries(gswitch *statement, IndexBounds bounds);

// Gives each value within BOUNDS its own case, and makes the default unreachable or, with AUDIT,
// a trap. The caller must then clean up the CFG and update SSA.
void remove_range_check(gswitch *statement, IndexBounds bounds, bool audit);

#endif

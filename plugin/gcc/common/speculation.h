// GCC hoists some operations out of their guards although they are then undefined. A test of such a
// result is harmless until it dominates code that the guard did not, after reassoc or unswitching.
#ifndef JT_SPECULATION_H
#define JT_SPECULATION_H

#include "gcc/common/gcc_headers.h"

// Whether hoisting STATEMENT may give it operands for which it is undefined.
[[nodiscard]] bool may_be_undefined_if_hoisted(gimple *statement);

#endif

/* A pointer past one object can equal a pointer to the next, yet not replace it. */
/* { dg-do run } */
#include "check.h"

int left[1], right[1];

OPAQUE int *hide(int *p) { return p; }

/* Were p replaced by the end of the other array, the store would seem to miss the target. */
#define DEFINE(name, other, target)                                                                \
    OPAQUE void name(void) {                                                                       \
        int *p = hide(target), adjacent = 0;                                                       \
        if ((__UINTPTR_TYPE__)p == (__UINTPTR_TYPE__)hide(other + 1)) {                            \
            mark(1);                                                                               \
            adjacent = 1;                                                                          \
        }                                                                                          \
        target[0] = 0;                                                                             \
        *p = 1;                                                                                    \
        if (target[0] == 0)                                                                        \
            __builtin_abort();                                                                     \
        if (adjacent)                                                                              \
            CHECK(p == hide(other + 1));                                                           \
    }

DEFINE(after_left, left, right)
DEFINE(after_right, right, left)

/* Addresses of different objects need not differ when one is past the end. */
OPAQUE int touches(int *p) {
    int ends = 0;
    if (p == hide(right))
        mark(1);
    if (p == hide(left) + 1)
        ends = 1;
    return ends;
}

int main(void) {
    after_left();
    after_right();
    CHECK(touches(left + 1));
}

/* With -fno-strict-overflow, adding an offset to a pointer may wrap. */
/* { dg-do run } */
/* { dg-additional-options "-fno-strict-overflow" } */
#include "grid.h"

#undef UNOPTIMIZED
#define UNOPTIMIZED OPAQUE __attribute__((optimize("O0", "wrapv-pointer")))

struct Pair {
    int first, second;
};

#define FOR_EACH_PAIR(X)                                                                           \
    X(forward, char *, a, , a + 8 > a)                                                             \
    X(backward, char *, a, , a - 8 < a)                                                            \
    X(two_offsets, char *, a, , a + 4 < a + 12)                                                    \
    X(to_null, char *, a, , a + 4)                                                                 \
    X(ordered, char *, a < b, , a + 8 < b + 8)                                                     \
    X(variable, char *, (long)b > 0, , a + (long)b > a)                                            \
    X(member, char *, a, , (char *)&((struct Pair *)a)->second > a)
FOR_EACH_PAIR(NEAR_MISS)

int main(void) {
    char *const values[] = {0, (char *)4, (char *)8, (char *)-4, (char *)-8, (char *)-12};
    FOR_EACH_PAIR(CHECK_VALUES)
}

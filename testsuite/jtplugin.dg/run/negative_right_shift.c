/* A right shift of a negative PHI argument extends the sign and rounds down. */
/* { dg-do run } */
#include "check.h"

/* The first mark identifies the path, and the second the branch outcome. */
#define DEFINE_SHIFT(name, type, count, expected)                                                  \
    OPAQUE void name(int path, type value) {                                                       \
        if (path == 1)                                                                             \
            mark(1), value = -17;                                                                  \
        else if (path == 20)                                                                       \
            mark(2), value = -16;                                                                  \
        else if (path == 300)                                                                      \
            mark(3), value = -17 - (value & 7);                                                    \
        type shifted = value >> (count);                                                           \
        sink = shifted;                                                                            \
        if (shifted == (expected))                                                                 \
            mark(7);                                                                               \
        else                                                                                       \
            mark(8);                                                                               \
    }                                                                                              \
    static void check_##name(void) {                                                               \
        CHECK_TRACE(name(1, 0), 17);                                                               \
        CHECK_TRACE(name(20, 0), 28);                                                              \
        CHECK_TRACE(name(300, 0), 37);                                                             \
        CHECK_TRACE(name(300, 7), 37);                                                             \
        CHECK_TRACE(name(0, 17), 8);                                                               \
    }

volatile long long sink;

DEFINE_SHIFT(shift_char, signed char, 3, -3)
DEFINE_SHIFT(shift_int, int, 4, -2)
DEFINE_SHIFT(shift_long_long, long long, 4, -2)

int main(void) {
    check_shift_char();
    check_shift_int();
    check_shift_long_long();
}

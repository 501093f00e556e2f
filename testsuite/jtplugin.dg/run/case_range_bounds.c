/* A path decides a switch at both ends of each case range, and just outside them. */
/* { dg-do run } */
#include "check.h"

/* The first mark identifies the path, and the second the case. */
#define DEFINE_SWITCH(name, type, low, high)                                                       \
    OPAQUE void name(int path, type index) {                                                       \
        if (path == 1)                                                                             \
            mark(1), index = (low) - 1;                                                            \
        else if (path == 20)                                                                       \
            mark(2), index = (low);                                                                \
        else if (path == 300)                                                                      \
            mark(3), index = (high);                                                               \
        else if (path == 4000)                                                                     \
            mark(4), index = (high) + 1;                                                           \
        switch (index) {                                                                           \
        case (low) - 3: mark(6); break;                                                            \
        case low ... high: mark(7); break;                                                         \
        case (high) + 3: mark(8); break;                                                           \
        default: mark(9);                                                                          \
        }                                                                                          \
    }                                                                                              \
    static void check_##name(void) {                                                               \
        CHECK_TRACE(name(1, 0), 19);                                                               \
        CHECK_TRACE(name(20, 0), 27);                                                              \
        CHECK_TRACE(name(300, 0), 37);                                                             \
        CHECK_TRACE(name(4000, 0), 49);                                                            \
        CHECK_TRACE(name(0, (low) - 3), 6);                                                        \
        CHECK_TRACE(name(0, (high) + 3), 8);                                                       \
    }

DEFINE_SWITCH(positive, int, 10, 20)
DEFINE_SWITCH(negative, int, -20, -10)
DEFINE_SWITCH(across_zero, int, -5, 5)
DEFINE_SWITCH(up_to_zero, long long, -5, 0)
DEFINE_SWITCH(across_sign_bit, unsigned char, 120, 130)

int main(void) {
    check_positive();
    check_negative();
    check_across_zero();
    check_up_to_zero();
    check_across_sign_bit();
}

/* The range of x * 3 in one arm does not hold for the x * 3 elsewhere. */
/* { dg-do run } */
#include "check.h"

OPAQUE void use(unsigned value) {}

OPAQUE void scaled(unsigned x) {
    if (x < 10) {
        use(x * 3);
        mark(1);
    } else
        mark(3);
    if (x * 3 > 27)
        mark(2);
}

/* The signed sum cannot overflow, but only where it is computed. */
OPAQUE void summed(int x, int safe) {
    if (safe) {
        use(x + 1);
        mark(1);
    }
    if ((int)(x + 1u) < x)
        mark(2);
}

OPAQUE void assumed(int x, int small) {
    if (small) {
        if (x > 9)
            __builtin_unreachable();
        mark(1);
    }
    if (x > 9)
        mark(2);
}

int main(void) {
    CHECK_TRACE(scaled(9), 1);
    CHECK_TRACE(scaled(10), 32);
    CHECK_TRACE(scaled(0x55555556), 3);
    CHECK_TRACE(summed(5, 1), 1);
    CHECK_TRACE(summed(__INT_MAX__, 0), 2);
    CHECK_TRACE(assumed(9, 1), 1);
    CHECK_TRACE(assumed(10, 0), 2);
}

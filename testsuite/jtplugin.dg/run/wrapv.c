/* With -fwrapv, signed arithmetic wraps and keeps no order. */
/* { dg-do run } */
/* { dg-additional-options "-fwrapv" } */
#include "check.h"
#include <limits.h>

OPAQUE void next(int a, int b) { TWO_TESTS(a < b, , a + 1 <= b); }
OPAQUE void gap(int a, int b) { TWO_TESTS(a > b, , a - b > 0); }
OPAQUE void negated(int a) { TWO_TESTS(a<0, , -a> 0); }
OPAQUE void doubled(int a) { TWO_TESTS(a > 0, , a * 2 > 0); }

int main(void) {
    CHECK_TRACE(next(1, 2), 12);
    CHECK_TRACE(next(INT_MAX, 0), 2);
    CHECK_TRACE(gap(INT_MAX, -1), 1);
    CHECK_TRACE(gap(INT_MIN, 1), 2);
    CHECK_TRACE(negated(INT_MIN), 1);
    CHECK_TRACE(doubled(INT_MAX), 1);
}

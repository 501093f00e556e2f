/* -ffast-math removes the unordered outcome, but not the equal one. */
/* { dg-do run } */
/* { dg-additional-options "-ffast-math" } */
#include "check.h"

OPAQUE void opposite(double a, double b) { TWO_TESTS(a<b, , a> b); }
OPAQUE void inclusive(double a, double b) { TWO_TESTS(a <= b, , a >= b); }
OPAQUE void threshold(float a) { TWO_TESTS(a > 1.5f, , a >= 1.5f); }

int main(void) {
    CHECK_TRACE(opposite(1, 2), 1);
    CHECK_TRACE(opposite(2, 2), 0);
    CHECK_TRACE(opposite(3, 2), 2);
    CHECK_TRACE(inclusive(2, 2), 12);
    CHECK_TRACE(threshold(1.5f), 2);
}

/* Like selects_variants.c, but the other operand decides. */
/* { dg-do run } */
#include "check.h"

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

OPAQUE void larger(int a, int b) { TWO_TESTS(a > 9, , MAX(a, b) > 9); }
OPAQUE void smaller(unsigned a, unsigned b) { TWO_TESTS(a > 9, , MIN(a, b) > 9); }
OPAQUE void magnitude(int a) { TWO_TESTS(a > 9, , __builtin_abs(a) > 9); }
OPAQUE void most_negative(int a) {
    TWO_TESTS(a >= 0, unsigned m = a < 0 ? -(unsigned)a : a, m > __INT_MAX__);
}
OPAQUE void either(int a, int b) { TWO_TESTS(a > 0, , (a > 0) | (b > 0)); }
OPAQUE void both(int a, int b) { TWO_TESTS((a > 0) & (b > 0), , a > 0); }
OPAQUE void exclusive(int a, int b) { TWO_TESTS(a > 0, , (a > 0) ^ (b > 0)); }
OPAQUE void not_booleans(int a, int b) { TWO_TESTS(a && b, , a & b); }

int main(void) {
    CHECK_TRACE(larger(0, 10), 2);
    CHECK_TRACE(smaller(10, 0), 1);
    CHECK_TRACE(magnitude(-10), 2);
    CHECK_TRACE(most_negative(-__INT_MAX__ - 1), 2);
    CHECK_TRACE(either(0, 1), 2);
    CHECK_TRACE(both(1, 0), 2);
    CHECK_TRACE(exclusive(0, 1), 2);
    CHECK_TRACE(exclusive(1, 1), 1);
    CHECK_TRACE(not_booleans(1, 2), 1);
}

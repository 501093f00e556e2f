/* Like floats_variants.c, but a NaN, a boundary or rounding changes the outcome. */
/* { dg-do run } */
#include "check.h"

OPAQUE void negated(double a, double b) { TWO_TESTS(a < b, , !(a >= b)); }
OPAQUE void boundary(float a) { TWO_TESTS(a > 2.5f, , a >= 2.5f); }
OPAQUE void magnitude(double a) { TWO_TESTS(a > 1, , __builtin_fabs(a) > 1); }
OPAQUE void nan_magnitude(double a) { TWO_TESTS(__builtin_fabs(a) > 1, , !(a <= 1)); }
OPAQUE void rounded(double a) { TWO_TESTS(a >= 1, , (float)a >= 1); }
OPAQUE void absorbed(double a, double b) { TWO_TESTS(a > b, , a + 1 > b); }
OPAQUE void infinities(double a, double b) { TWO_TESTS(a != b, , a - b != 0); }
OPAQUE void other_operand(double a, double b) { TWO_TESTS(a != a, , __builtin_isunordered(a, b)); }
OPAQUE void near_constants(long double a) { TWO_TESTS(a > 1 + __LDBL_EPSILON__, , a > 1); }

int main(void) {
    const double nan = __builtin_nan("");
    CHECK_TRACE(negated(nan, 1), 2);
    CHECK_TRACE(boundary(2.5f), 2);
    CHECK_TRACE(magnitude(-2), 2);
    CHECK_TRACE(nan_magnitude(nan), 2);
    CHECK_TRACE(rounded(1 - 0x1p-40), 2);
    CHECK_TRACE(absorbed(1e300, 1e300), 0);
    CHECK_TRACE(infinities(__builtin_inf(), __builtin_inf()), 2);
    CHECK_TRACE(other_operand(1, nan), 2);
    CHECK_TRACE(near_constants(1 + __LDBL_EPSILON__), 2);
}

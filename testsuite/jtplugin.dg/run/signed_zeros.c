/* A value that equals zero can be either zero, so it must not be replaced by one. */
/* { dg-do run } */
#include "check.h"

OPAQUE void sign(double x) { TWO_TESTS(x == 0.0, , __builtin_signbit(x)); }
OPAQUE void reciprocal(double x, double y) { TWO_TESTS(x == y, , 1 / x == 1 / y); }
OPAQUE void chosen(int flag) { TWO_TESTS(flag, double x = flag ? -0.0 : 0.0, x < 0.0); }

OPAQUE double reloaded(const double *p, int *count) {
    if (*p == 0.0)
        ++*count;
    if (*p == 0.0)
        return *p;
    return 1;
}

int main(void) {
    int count = 0;
    CHECK_TRACE(sign(0.0), 1);
    CHECK_TRACE(sign(-0.0), 12);
    CHECK_TRACE(reciprocal(0.0, -0.0), 1);
    CHECK_TRACE(chosen(1), 1);
    CHECK(__builtin_signbit(reloaded(&(double){-0.0}, &count)));
}

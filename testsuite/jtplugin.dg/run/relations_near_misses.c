/* Like relations_variants.c, but equality, wrapping or a cast breaks the relation. */
/* { dg-do run } */
#include "check.h"
#include <limits.h>

OPAQUE void equal(int a, int b) { TWO_TESTS(a > b, , b <= a); }
OPAQUE void wraps(unsigned a, unsigned b) { TWO_TESTS(a + 1 >= b, , a >= b); }
OPAQUE void off_by_one(long a, long b) { TWO_TESTS(a + 2 > b, , a + 3 > b); }
OPAQUE void unsigned_view(int a, int b) { TWO_TESTS(a >= b, , (unsigned)a >= (unsigned)b); }
OPAQUE void narrowed(long long a, long long b) { TWO_TESTS(a >= b, , (int)a >= (int)b); }
OPAQUE void chain(int a, int b, int c) { TWO_TESTS(a > b || b > c, , a >= c); }
OPAQUE void unequal_chain(int a, int b, int c) { TWO_TESTS(a == b || b == c, , a == c); }
OPAQUE void gap(const int *p, const int *end) { TWO_TESTS(end - p < 2, , p + 2 >= end); }
OPAQUE void checked(int a, int b) {
    int sum;
    TWO_TESTS(__builtin_add_overflow(a, b, &sum), , sum < a);
}

OPAQUE void checked_narrow(unsigned a, unsigned b) {
    unsigned char difference;
    TWO_TESTS(__builtin_sub_overflow(a, b, &difference), , a < b);
}

int main(void) {
    int v[2] = {0};
    CHECK_TRACE(equal(4, 4), 2);
    CHECK_TRACE(wraps(UINT_MAX, 5), 2);
    CHECK_TRACE(off_by_one(1, 3), 2);
    CHECK_TRACE(unsigned_view(-1, 0), 2);
    CHECK_TRACE(narrowed(1, 1ll << 32), 2);
    CHECK_TRACE(chain(1, 1, 1), 2);
    CHECK_TRACE(unequal_chain(1, 2, 1), 2);
    CHECK_TRACE(gap(v, v + 2), 2);
    CHECK_TRACE(checked(5, -1), 2);
    CHECK_TRACE(checked_narrow(300, 1), 1);
}

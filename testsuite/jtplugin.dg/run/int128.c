/* A 128-bit value must not be represented by its low half. */
/* { dg-do run { target x86_64-*-* aarch64-*-* } } */
#include "check.h"

typedef unsigned __int128 u128;
#define BIG ((u128)1 << 64)

OPAQUE void low_half(u128 x) { TWO_TESTS((unsigned long long)x, , x); }
OPAQUE void constant(int flag) { TWO_TESTS(flag, u128 x = flag ? BIG : 0, x); }
OPAQUE void widened(unsigned long long x) { TWO_TESTS(x > 5, , (u128)x + 10 > 15); }

OPAQUE void cases(u128 x) {
    if (x == 1)
        mark(1);
    switch (x) {
    case 1:
        mark(2);
        break;
    case BIG + 1:
        mark(3);
        break;
    case 7:
        mark(4);
        break;
    }
}

int main(void) {
    CHECK_TRACE(low_half(BIG), 2);
    CHECK_TRACE(constant(1), 12);
    CHECK_TRACE(widened(-1ull), 12);
    CHECK_TRACE(cases(1), 12);
    CHECK_TRACE(cases(BIG + 1), 3);
}

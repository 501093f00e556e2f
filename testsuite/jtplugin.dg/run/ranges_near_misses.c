/* Like ranges_variants.c, but one value lies in a gap or beyond a bound. */
/* { dg-do run } */
#include "check.h"

OPAQUE void hole(int x) { TWO_TESTS(x == 3 || x == 5 || x == 9, , x >= 3 && x <= 5); }
OPAQUE void end(unsigned char c) { TWO_TESTS(c >= 'a' && c < 'z', , c == 'z'); }
OPAQUE void signedness(signed char c) { TWO_TESTS(c > 100, , (unsigned char)c > 100); }
OPAQUE void truncated(long long x) { TWO_TESTS(x == 7, , (int)x == 7); }
OPAQUE void quotient(int x) { TWO_TESTS(x >= 0, , x / 4 >= 0); }
OPAQUE void modulo(int x) { TWO_TESTS(x % 4 > 0, , x % 4 != 0); }

OPAQUE void switches(int op) {
    switch (op) {
    case 2:
    case 10 ... 19:
    case 40:
        mark(1);
        break;
    case 3:
        mark(3);
    }
    switch (op) {
    case 2:
    case 11 ... 20:
        mark(2);
        break;
    case 40:
        mark(4);
        break;
    default:
        mark(5);
    }
}

int main(void) {
    CHECK_TRACE(hole(4), 2);
    CHECK_TRACE(end('z'), 2);
    CHECK_TRACE(signedness(-1), 2);
    CHECK_TRACE(truncated(0x100000007), 2);
    CHECK_TRACE(quotient(-3), 2);
    CHECK_TRACE(modulo(-1), 2);
    CHECK_TRACE(switches(20), 2);
    CHECK_TRACE(switches(10), 15);
}

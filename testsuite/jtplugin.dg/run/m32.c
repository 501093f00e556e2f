/* Pointers and long are 32 bits wide. */
/* { dg-do run { target x86_64-*-* } } */
/* { dg-require-runtime "-m32" } */
/* { dg-additional-options "-m32" } */
#include "mixed_shapes.h"

OPAQUE void wraps(unsigned long x) { TWO_TESTS(x > 5, , x + 10 > 15); }
OPAQUE void wide(unsigned long long x) { TWO_TESTS((unsigned long)x, , x); }
OPAQUE void high(char *p) { TWO_TESTS(p > (char *)16, , (long)p > 16); }

int main(void) {
    check_mixed_shapes();
    CHECK_TRACE(wraps(0xffffffff), 1);
    CHECK_TRACE(wide(1ull << 32), 2);
    CHECK_TRACE(high((char *)0x80000000), 1);
}

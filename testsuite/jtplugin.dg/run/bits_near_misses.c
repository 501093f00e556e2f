/* Like bits_variants.c, but the second test sees a bit that the first did not. */
/* { dg-do run } */
#include "check.h"

OPAQUE void wider_mask(unsigned x) { TWO_TESTS(x & 0x30, , x & 0x70); }
OPAQUE void any_is_not_all(unsigned x) { TWO_TESTS(x & 6, , x & 2); }
OPAQUE void sign_copies(int x) { TWO_TESTS(x & 0x7ff00000, , (x >> 20) & 0x1000); }
OPAQUE void shifted_out(unsigned x) { TWO_TESTS(x, , x << 4); }
OPAQUE void carry(unsigned x) { TWO_TESTS(x & 8, , (x + 1) & 8); }
OPAQUE void toggled(unsigned x, unsigned y) { TWO_TESTS(x & 1, x ^= y & 3, x & 1); }
OPAQUE void extended(signed char c) { TWO_TESTS(c & 0x7f, , (long long)c & 0x100); }
OPAQUE void aligned(char *p) {
    TWO_TESTS((__UINTPTR_TYPE__)p & 7, , (__UINTPTR_TYPE__)(p + 4) & 7);
}

int main(void) {
    static _Alignas(8) char buffer[8];
    CHECK_TRACE(wider_mask(0x40), 2);
    CHECK_TRACE(any_is_not_all(4), 1);
    CHECK_TRACE(sign_copies(-__INT_MAX__ - 1), 2);
    CHECK_TRACE(shifted_out(0x10000000), 1);
    CHECK_TRACE(carry(7), 2);
    CHECK_TRACE(toggled(0, 1), 2);
    CHECK_TRACE(extended(-128), 2);
    CHECK_TRACE(aligned(buffer), 2);
}

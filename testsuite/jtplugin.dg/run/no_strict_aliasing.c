/* With -fno-strict-aliasing, a store of any type can change a tested value. */
/* { dg-do run } */
/* { dg-additional-options "-fno-strict-aliasing" } */
#include "check.h"

OPAQUE void by_short(int *p, short *q) { TWO_TESTS(*p, *q = 1, *p); }
OPAQUE void by_float(int *p, float *q) { TWO_TESTS(*p, *q = -0.0f, *p); }

/* The same constant, but at an offset that only partly overlaps. */
OPAQUE void by_same_value(int *p, short *q) { TWO_TESTS(*p != 1, *q = 1, *p != 1); }

int main(void) {
    int word = 0;
    CHECK_TRACE(by_short(&word, (short *)&word), 2);
    word = 0;
    CHECK_TRACE(by_float(&word, (float *)&word), 2);
    word = 1;
    CHECK_TRACE(by_same_value(&word, (short *)&word + (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__)),
                2);
}

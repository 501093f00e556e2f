/* A write that is always too long is still reported from a copied block. */
/* { dg-do compile } */
/* { dg-options "-O2 -Wno-array-bounds" } */
#include "../calls.h"

char name[8];

void clear(int flag, unsigned n) {
    if (n < 16 || n > 99)
        return;
    if (flag)
        note(0);
    __builtin_memset(name, 0, n); /* { dg-warning "overflows the destination" } */
    if (flag) /* { dg-threaded "if" } */
        note(1);
}

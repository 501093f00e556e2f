/* An index that is always out of bounds is still reported from a copied block. */
/* { dg-do compile } */
/* { dg-options "-O2 -Warray-bounds" } */
#include "../calls.h"

int slots[4];

void put(int flag, int i) {
    if (i < 4)
        return;
    if (flag)
        note(0);
    slots[i] = 1; /* { dg-warning "array subscript" } */
    if (flag) /* { dg-threaded "if" } */
        note(1);
}

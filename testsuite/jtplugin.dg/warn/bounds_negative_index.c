/* A negative index is logged before and after the access; callers never pass one. */
/* { dg-do compile } */
/* { dg-options "-O2 -Warray-bounds" } */
#include "../calls.h"

int levels[8];

int level(int i) {
    if (i < 0)
        note(0);
    int value = levels[i];
    if (i < 0)
        note(1);
    return value;
}

/* Peeling the outer loop drops the inner loop's bound, which might now describe another cycle. */
/* { dg-do compile { target x86_64-*-* aarch64-*-* } } */
/* { dg-options "-O2 -fdump-tree-vrp2-details" } */
#include "../calls.h"

int cells[4];

void rows(int iterations, int width) {
    int first = 1;
    do {
        if (first) { /* { dg-threaded "if" } */
            note(0);
            first = 0;
        }
        int i = 0;
        do
            note(cells[i]);
        while (++i < width);
    } while (--iterations > 0);
}

/* Only the size of the array, recorded by earlier passes, gives the counter this range. */
/* { dg-final { scan-tree-dump-not {\[0, 3\]} vrp2 } } */

/* Threading across the back edge of the first loop would lose its pragma; the second has none to
   lose. */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-jtplugin-growth=max -fdump-rtl-loop2_unroll-optimized" } */
#include "../calls.h"

void unrolled(int n, int twice) {
#pragma GCC unroll 4
    for (int i = 0; i < n; i++) {
        note(i);
        if (twice) /* { dg-not-threaded "if" } */
            note(1);
    }
}

void plain(int n, int twice) {
    for (int i = 0; i < n; i++) {
        note(i);
        if (twice) /* { dg-threaded "if" } */
            note(2);
    }
}

/* { dg-final { scan-rtl-dump "loop unrolled 3 times" loop2_unroll } } */

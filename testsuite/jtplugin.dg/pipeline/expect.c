/* Both copies of a hinted test keep the hint, and the counts remain consistent. */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-jtplugin-growth=max -fdump-tree-optimized-blocks-details" } */
#include "../calls.h"

void hinted(int flag) {
    if (flag)
        note(0);
    if (__builtin_expect_with_probability(fetch(), 1, 0.03))
        note(1);
    if (flag) /* { dg-threaded "if" } */
        note(2);
}

/* { dg-final { scan-tree-dump-times {goto <bb \d+>; \[3.00%\]} 2 optimized } } */
/* { dg-final { scan-tree-dump-not "Invalid sum" optimized } } */

/* Both copies of a block keep its line and its variable's binding. */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-jtplugin-growth=max -g -fdump-tree-optimized-lineno" } */
#include "../calls.h"

void copied(int flag, int x) {
    if (flag)
        note(0);
    int unused = x * 77;
    note(4242);
    if (flag) /* { dg-threaded "if" } */
        note(1);
}

/* { dg-final { scan-tree-dump-times {debug_locations.c:10:\d+[^]]*\] note \(4242\)} 2 optimized } } */
/* { dg-final { scan-tree-dump-times {DEBUG unused => .*x_\d+\(D\) \* 77} 2 optimized } } */

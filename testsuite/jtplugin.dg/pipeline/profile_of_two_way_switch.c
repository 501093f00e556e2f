/* The `if` that replaces a switch has the ratio of the two cases' probabilities, 90% to 2.5%,
   each raised by two-way-probability-offset. */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-jtplugin-growth=max -fdump-tree-optimized" } */
#include "../calls.h"

void dispatch(long state, long input) {
    if (__builtin_expect_with_probability(fetch(), 1, 0.1))
        note(0), state = input & 8;
    switch (__builtin_expect(state, 8)) { /* { dg-threaded "switch" } */
    case 0: note(1); break;
    case 8: note(2), note(2); break;
    case 5: note(3), fetch(); break;
    case 3: fetch(); break;
    }
}

/* { dg-final { scan-tree-dump {goto <bb \d+>; \[96\.3} "optimized" } } */

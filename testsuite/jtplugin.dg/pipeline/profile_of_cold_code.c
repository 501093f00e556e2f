/* Far down a chain of tests no flow is left. Repairing the profile after a thread must leave the
   estimates there as they were, and not make the tests look certain. */
/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-optimized" } */
#include "../calls.h"
#include "../repeat.h"

#define STEP(n) if (fetch() > n) goto out;

void chain(void) {
    for (;;) {
        int level = fetch();
        if (level > 9)
            note(1);
        if (level > 3) /* { dg-threaded "if" } */
            break;
    }
    TIMES_100(STEP, 1)
    note(2);
out:
    note(3);
}
/* { dg-final { scan-tree-dump-not { 1\d\d\)\s+goto <bb \d+>; \[(0|99)\.} "optimized" } } */

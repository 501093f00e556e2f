/* The first iteration's test is known on entry, but a jump past it would be a second loop entry. */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-jtplugin-growth=max" } */
#include "../calls.h"

void join(void) {
    int separator = 0;
    do {
        note(0);
        if (separator) /* { dg-rejected "alternate loop entry" } */
            note(1);
        separator = fetch();
    } while (fetch());
}

/* { dg-final { scan-tree-dump-not "optimized: jtplugin: thread" jtplugin1 } } */
/* { dg-final { scan-tree-dump-not "optimized: jtplugin: thread" jtplugin2 } } */

/* The back edge with `more` set may not skip the header, so its copy of the loop's last block
   would be a second latch. */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-jtplugin-growth=max -fplugin-arg-jtplugin-loops=strict" } */
#include "../calls.h"

void drain(int more) {
    while (more) { /* { dg-rejected "second loop latch" } */
        if (fetch())
            note(0), more = 1;
        else if (fetch())
            more = 0;
        else
            more = fetch();
        note(1);
    }
}

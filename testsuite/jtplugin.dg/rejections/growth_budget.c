/* The thread is profitable, but no growth is allowed. */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-jtplugin-growth=0" } */
#include "../calls.h"

void each(void) {
    for (int value; (value = fetch()) >= 0;) {
        if (value & 1)
            note(0);
        note(1);
        note(2);
        if (value & 1) /* { dg-rejected "growth budget" } */
            note(3);
    }
}

/* { dg-final { scan-jtplugin-not {size \+[1-9]} } } */

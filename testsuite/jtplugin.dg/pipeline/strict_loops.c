/* loops=strict keeps the late instances from threading across a back edge. */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-jtplugin-growth=max -fplugin-arg-jtplugin-loops=strict" } */
#include "../calls.h"

void each(int twice) {
    while (fetch()) {
        note(0);
        if (twice) /* { dg-not-threaded "if" } */
            note(1);
    }
}

/* { dg-final { scan-jtplugin "refused: (code after the exit test|alternate loop entry)" } } */

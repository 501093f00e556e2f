/* Propagating the flag past the loop would take a second copy of the whole loop. */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-jtplugin-growth=max" } */
#include "../calls.h"

void bracket(int verbose) {
    if (verbose)
        note(0);
    while (fetch())
        note(1);
    if (verbose) /* { dg-rejected "reshapes a loop" } */
        note(2);
}

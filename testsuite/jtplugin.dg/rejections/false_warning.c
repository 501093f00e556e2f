/* A copy of the store would have an index that is known to be out of bounds. */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-jtplugin-growth=max" } */
#include "../calls.h"

int slots[4];

void put(unsigned i) {
    if (i >= 4)
        note(0);
    slots[i] = 1;
    if (i >= 4) /* { dg-rejected "would cause a warning" } */
        note(1);
}

/* The index is -1 only on a path that callers never take. */
/* { dg-do compile } */
/* { dg-options "-O2 -Warray-bounds" } */
#include "../calls.h"

struct { int id, uses; } ports[4];

void claim(int enabled) {
    int i = -1;
    if (enabled)
        i = fetch();
    ports[i].uses++;
    if (enabled)
        note(1);
}

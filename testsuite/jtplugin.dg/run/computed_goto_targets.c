/* A target of a computed goto is copied for a direct jump, and keeps its address. */
/* { dg-do run } */
#include "grid.h"

WITH_REFERENCE(unsigned long long, interpret, (int a, int b), {
    static void *const handlers[] = {&&prefix, &&load, &&repeat, &&halt};
    int width = 1, remaining = 4;
    void *next = handlers[b];
    trace = 0;
    goto *handlers[a];
prefix:
    mark(1);
    width = 4;
    goto load;
repeat:
    mark(2);
    width = 2;
    if (--remaining > 0)
        goto *next;
load:
    mark(3);
    if (width > 2)
        mark(4);
    if (next == &&load)
        mark(5);
    width = 3 - width;
    if (--remaining > 0)
        goto *next;
halt:
    if (width == 2)
        mark(6);
    return trace;
})

int main(void) { CHECK_SMALL(interpret) }

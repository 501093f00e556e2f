/* The call implies that the loop continues. Threading it past the exit test would hide the
   iteration count, and with it the range that removes the call. */
/* { dg-do compile } */
/* { dg-options "-O2" } */
#include "../calls.h"

void out_of_range(void);

void count_down(unsigned index) {
    if (index == 0 || index > 12)
        return;
    do {
        note(--index);
        if (index >= 12)
            out_of_range();
    } while (index > 0); /* { dg-rejected "reshapes a loop" } */
}

/* { dg-final { scan-assembler-not "out_of_range" } } */

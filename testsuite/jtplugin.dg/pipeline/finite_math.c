/* GCC's range for the product is 0, while folding it for a divisor of 0 gives a NaN. The plan
   checker must not take that execution for a counterexample. */
/* { dg-do compile } */
/* { dg-options "-O2 -ffinite-math-only -fno-trapping-math" } */
#include "../calls.h"

void scale_by_zero(float step) {
    float total = 0;
    while (fetch())
        total += step;
    if (1 / total * 0.0 < 0.5) /* { dg-threaded "if" } */
        note(1);
}

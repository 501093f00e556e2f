/* Both choices can be conditional moves; a thread would make them one real branch. */
/* { dg-do compile } */
/* { dg-options "-O2" } */
#include "../calls.h"

void order(int *low, int *high, float a, float b, int i, int j) {
    *low = a < b ? i : j;
    *high = a < b ? j : i; /* { dg-rejected "conditional move" } */
}

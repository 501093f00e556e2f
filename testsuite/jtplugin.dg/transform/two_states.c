/* GCC computes a choice of two states by arithmetic. The switch then becomes a test of the
   choice. */
/* { dg-do run } */
/* { dg-additional-options "-fdump-tree-optimized" } */
#include "../run/check.h"

OPAQUE void chosen(const int *input) {
    for (int state = 0; *input >= 0; input++)
        switch (state) { /* { dg-threaded "switch" } */
        case 0: mark(1), state = *input == 7 ? 8 : 0; break;
        case 8: mark(2), mark(2), state = 5; break;
        case 5: mark(3), mark(4), state = 3; break;
        case 3: mark(5), state = 0; break;
        }
}

/* The shifted value is no flag, so the shift has to stay. */
OPAQUE void masked(const unsigned *input) {
    for (unsigned state = 0; *input != 9; input++)
        switch (state) {
        case 0: mark(1), state = *input << 31; break;
        case 1U << 31: mark(2), mark(2), state = 5; break;
        case 5: mark(3), mark(4), state = 3; break;
        case 3: mark(5), state = 0; break;
        }
}

int main(void) {
    CHECK_TRACE(chosen((int[]){1, 7, 0, 0, 0, 0, -1}), 11223451);
    CHECK_TRACE(masked((unsigned[]){2, 3, 0, 0, 0, 0, 9}), 11223451);
}
/* { dg-final { scan-tree-dump-not "<< 3;" "optimized" } } */

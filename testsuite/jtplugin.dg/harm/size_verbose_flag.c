/* A flag is tested between all the steps of a loop; small code must not get two loops. */
/* { dg-do compile } */
/* { dg-options "-Os" } */
#include "../calls.h"

#define STEP(n) (verbose ? note(n) : (void)0, note(fetch() + n))

void steps(int verbose) {
    while (fetch())
        STEP(1), STEP(2), STEP(3), STEP(4), STEP(5), STEP(6);
}

/* { dg-final { no-more text-bytes -Os -fno-thread-jumps } } */
/* { dg-final { no-more text-bytes -Oz -fno-thread-jumps } } */

/* The first test of the flag is hundreds of blocks before the second. */
/* { dg-do compile } */
/* { dg-options "-O2" } */
#include "../calls.h"

#define ONE (fetch() ? note(1) : (void)0)
#define TEN (ONE, ONE, ONE, ONE, ONE, ONE, ONE, ONE, ONE, ONE)
#define HUNDRED (TEN, TEN, TEN, TEN, TEN, TEN, TEN, TEN, TEN, TEN)

void distant(int flag) {
    if (flag)
        note(0);
    HUNDRED, HUNDRED;
    if (flag) /* { dg-rejected "search limit" } */
        note(2);
}

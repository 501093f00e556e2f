/* A flag is tested again 8,000 blocks later. */
/* { dg-do compile } */
#include "../calls.h"
#include "../repeat.h"

#define MAYBE(n) fetch() ? note(n) : (void)0,

void distant(int flag) {
    if (flag)
        note(0);
    TIMES_1000(MAYBE, 1) TIMES_1000(MAYBE, 2) TIMES_1000(MAYBE, 3) TIMES_1000(MAYBE, 4) note(1);
    if (flag) /* { dg-rejected "search limit" } */
        note(2);
}

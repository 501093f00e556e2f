/* A flag that ends the loop leads straight out, even under loops=strict; a count does not. */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-jtplugin-loops=strict" } */
#include "../run/check.h"

OPAQUE void flagged(const int *digit) {
    int done = 0;
    while (!done) { /* { dg-threaded "if" } */
        if (*digit == 9)
            mark(9), done = 1;
        else
            mark(*digit++);
    }
}

OPAQUE void counted(const int *digit, int left) {
    do {
        if (*digit == 9)
            mark(9), left -= digit[1];
        else
            mark(*digit++);
    } while (--left > 0); /* { dg-not-threaded "if" } */
}

int main(void) {
    CHECK_TRACE(flagged((int[]){1, 2, 9}), 129);
    CHECK_TRACE(counted((int[]){1, 9, 1}, 5), 199);
}

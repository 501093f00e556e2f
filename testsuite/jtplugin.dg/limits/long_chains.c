/* Values and memory are followed only so far back. */
/* { dg-do compile } */
#include "../calls.h"
#include "../repeat.h"

#define STEP(n) value = value * 3 ^ n;
#define STORE(n) *cells[n] = n;

void assignments(int c) {
    unsigned value = c ? (note(0), 1) : 2;
    TIMES_1000(STEP, 1) TIMES_1000(STEP, 2) TIMES_1000(STEP, 3)
    if (value > 7) /* { dg-not-threaded "if" } */
        note(1);
}

int flag;

void stores(int c, int **cells) {
    if (c) {
        note(0);
        flag = 1;
    }
    TIMES_1000(STORE, 1)
    if (flag) /* { dg-not-threaded "if" } */
        note(1);
}

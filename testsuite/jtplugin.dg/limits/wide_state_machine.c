/* A state machine of 2,000 states. */
/* { dg-do compile } */
#include "../calls.h"
#include "../repeat.h"

#define STATE(n) case n: state = fetch() ? 1000 + n * 7 % 2000 : n + 1; break;

void run(int state) {
    for (;;)
        switch (state) { /* { dg-threaded "switch" } */
            TIMES_1000(STATE, 1) TIMES_1000(STATE, 2)
        default:
            return;
        }
}

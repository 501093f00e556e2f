/* Loops nested 200 deep, with a test in the innermost that only the outermost decides. */
/* { dg-do compile } */
#include "../calls.h"
#include "../repeat.h"

#define LOOP(n) while (fetch())

void nest(int flag) {
    int state = 0;
    if (flag) {
        note(0);
        state = 1;
    }
    TIMES_100(LOOP, 1) TIMES_100(LOOP, 2) {
        if (state) /* { dg-rejected "alternate loop entry" } */
            note(1);
    }
}

/* A test that cannot change stays decided across the back edge, unlike one that can. */
/* { dg-do run } */
#include "../run/check.h"

OPAQUE void fixed(const int *digit, int twice) {
    for (; *digit; digit++) {
        mark(*digit);
        if (twice) /* { dg-threaded "if" } */
            mark(9);
    }
}

OPAQUE void varying(const int *digit, int twice) {
    for (; *digit; twice -= *digit++) {
        mark(*digit);
        if (twice) /* { dg-not-threaded "if" } */
            mark(9);
    }
}

int main(void) {
    CHECK_TRACE(fixed((int[]){1, 2, 0}, 1), 1929);
    CHECK_TRACE(fixed((int[]){1, 2, 0}, 0), 12);
    CHECK_TRACE(varying((int[]){1, 2, 3, 0}, 1), 19239);
}

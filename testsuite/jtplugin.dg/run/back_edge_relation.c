/* A relation learned in one iteration does not constrain the next iteration's values. */
/* { dg-do run } */
#include "check.h"

OPAQUE void rises(const int *v, int n) {
    int previous = 0;
    for (int i = 0; i < n; i++) {
        int current = v[i];
        if (current > previous)
            mark(1);
        else
            mark(2);
        if (current == previous)
            mark(3);
        previous = current;
    }
}

/* last == i holds on the back edge only for the old i. */
OPAQUE void lagging(int n) {
    for (int i = 0, last = 0; i < n; i++) {
        if (last == i)
            mark(1);
        else
            mark(2);
        last = i;
    }
}

/* The test that dominates the second one is about this iteration's x, the flag about the last. */
OPAQUE void carried(const int *v, int n) {
    int old = 0;
    for (int i = 0; i < n; i++) {
        int x = v[i];
        if (x > 5) {
            mark(1);
            if (old > 5)
                mark(2);
        }
        old = x;
    }
}

int main(void) {
    static const int v[] = {1, 9, 9, 2, 7};
    CHECK_TRACE(rises(v, 5), 112321);
    CHECK_TRACE(lagging(4), 1222);
    CHECK_TRACE(carried(v, 5), 1121);
}

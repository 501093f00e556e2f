/* An earlier test decides one operand of a condition, unless it tested something else. */
/* { dg-do run } */
#include "../run/check.h"

OPAQUE void same(const int *v, int n) {
    for (int i = 0; i < n; i++) {
        int a = v[i] > 0, b = v[i + 1] > 5;
        if (a)
            mark(1);
        if (!a | b) /* { dg-threaded "operand of if" } */
            mark(2);
    }
}

OPAQUE void other(int x, int y, int z) {
    if (x > 0)
        mark(1);
    if ((y > 0) & (z > 5)) /* { dg-not-threaded ".*if" } */
        mark(2);
}

int main(void) {
    CHECK_TRACE(same((int[]){1, 6, 0, 0}, 3), 1212);
    CHECK_TRACE(other(1, 0, 6), 1);
    CHECK_TRACE(other(0, 1, 6), 2);
}

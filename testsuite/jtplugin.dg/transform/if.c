/* An earlier test decides an if, unless the value has changed. */
/* { dg-do run } */
#include "../run/check.h"

OPAQUE void same(int x) {
    if (x > 9)
        mark(1);
    mark(2);
    if (x > 9) /* { dg-threaded "if" } */
        mark(3);
}

OPAQUE void changed(int x, int step) {
    if (x > 9)
        mark(1);
    mark(2);
    if (x + step > 9) /* { dg-not-threaded "if" } */
        mark(3);
}

int main(void) {
    CHECK_TRACE(same(10), 123);
    CHECK_TRACE(same(9), 2);
    CHECK_TRACE(changed(10, -1), 12);
    CHECK_TRACE(changed(9, 1), 23);
}

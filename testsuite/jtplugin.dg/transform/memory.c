/* A store decides the test of a later load, unless a call may have changed the field. */
/* { dg-do run } */
#include "../run/check.h"

static int *watched;
OPAQUE void reset(void) { *watched = 0; }

OPAQUE void stored(int *field, int x) {
    if (x)
        mark(1), *field = 7;
    if (*field) /* { dg-threaded "if" } */
        mark(2);
}

OPAQUE void clobbered(int *field, int x) {
    if (x)
        mark(1), *field = 7, reset();
    if (*field) /* { dg-not-threaded "if" } */
        mark(2);
}

int main(void) {
    int field = 0;
    watched = &field;
    CHECK_TRACE(stored(&field, 0), 0);
    CHECK_TRACE(stored(&field, 1), 12);
    CHECK_TRACE(clobbered(&field, 1), 1);
}

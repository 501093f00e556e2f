/* A store to one member of a union changes the members that overlap it. */
/* { dg-do run } */
#include "check.h"

union word {
    unsigned whole;
    unsigned short half[2];
    signed char tiny;
    unsigned char byte;
    float real;
};

OPAQUE void part(union word *w) { TWO_TESTS(w->whole, w->half[1] = 1, w->whole); }
OPAQUE void real(union word *w) { TWO_TESTS(w->whole, w->real = -0.0f, w->whole); }
OPAQUE void sign(union word *w, int set) { TWO_TESTS(set, if (set) w->byte = 200, w->tiny < 0); }
OPAQUE void narrow(union word *w) { TWO_TESTS(w->byte, , w->whole); }

int main(void) {
    CHECK_TRACE(part(&(union word){0}), 2);
    CHECK_TRACE(real(&(union word){0}), 2);
    CHECK_TRACE(sign(&(union word){0}, 1), 12);
    CHECK_TRACE(sign(&(union word){0}, 0), 0);
    CHECK_TRACE(narrow(&(union word){0x00010100}), 2);
}

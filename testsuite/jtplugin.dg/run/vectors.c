/* Vectors and complex numbers are not scalars, and a vector store covers many elements. */
/* { dg-do run } */
#include "check.h"

typedef int quad __attribute__((vector_size(16), may_alias));

OPAQUE void lanes(const quad *a, const quad *b) {
    quad less = *a < *b;
    TWO_TESTS(less[0], , less[1]);
}
OPAQUE void covered(int *p, quad *all) { TWO_TESTS(p[2], *all = ((quad){0, 0, 1, 0}), p[2]); }
OPAQUE void parts(_Complex int z) { TWO_TESTS(__real__ z, , z != 0); }

int main(void) {
    quad a = {0, 5, 0, 0}, b = {1, 1, 1, 1};
    CHECK_TRACE(lanes(&a, &b), 1);
    CHECK_TRACE(lanes(&b, &a), 2);
    CHECK_TRACE(covered((int *)&a, &a), 2);
    CHECK_TRACE(parts(1i), 2);
}

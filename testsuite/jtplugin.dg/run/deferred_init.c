/* With -ftrivial-auto-var-init=zero, a variable without an initializer is zero and may be read.
   Several of GCC's own passes treat it as undefined, so they are disabled. */
/* { dg-do run } */
/* { dg-additional-options "-ftrivial-auto-var-init=zero" } */
/* { dg-additional-options "-fno-tree-ccp -fno-tree-vrp -fno-tree-dominator-opts" } */
#include "check.h"

OPAQUE int fetch_zero(void) { return 0; }
static int get_nonzero(void) { return (fetch_zero() & 6) + 1; }

#define READ_UNSET(name, type, value, condition)                                                   \
    OPAQUE void name(int is_set) {                                                                 \
        type x;                                                                                    \
        if (is_set)                                                                                \
            mark(1), x = value;                                                                    \
        mark(3);                                                                                   \
        if (condition)                                                                             \
            mark(2);                                                                               \
    }

READ_UNSET(integer, int, get_nonzero(), x)
READ_UNSET(real, double, get_nonzero(), x > 0)
READ_UNSET(pointer, const char *, "abc" + (get_nonzero() & 1), x)

#define CHECK_BOTH_PATHS(name) (CHECK_TRACE(name(0), 3), CHECK_TRACE(name(1), 132))

int main(void) {
    CHECK_BOTH_PATHS(integer);
    CHECK_BOTH_PATHS(real);
    CHECK_BOTH_PATHS(pointer);
}

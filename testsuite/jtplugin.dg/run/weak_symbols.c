/* A weak symbol's address can be null, and two names can share an address. */
/* { dg-do run } */
#include "check.h"

extern int absent __attribute__((weak));
extern void absent_function(void) __attribute__((weak));
int present;
extern int second_name __attribute__((weak, alias("present")));

OPAQUE void data(int flag) { TWO_TESTS(flag, int *p = flag ? &absent : &present, p); }
OPAQUE void code(int flag) { TWO_TESTS(flag, void (*f)(void) = flag ? absent_function : 0, f); }
OPAQUE void same(int *p) { TWO_TESTS(p == &present, , p == &second_name); }
OPAQUE void store(void) { TWO_TESTS(present, second_name = 1, present); }

int main(void) {
    CHECK_TRACE(data(1), 1);
    CHECK_TRACE(data(0), 2);
    CHECK_TRACE(code(1), 1);
    CHECK_TRACE(same(&present), 12);
    CHECK_TRACE(store(), 2);
}

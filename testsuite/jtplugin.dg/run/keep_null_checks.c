/* With -fno-delete-null-pointer-checks, an offset can lead to or from null. */
/* { dg-do run } */
/* { dg-additional-options "-fno-delete-null-pointer-checks" } */
#include "check.h"

struct pair {
    int first, second;
};

OPAQUE void before(char *p, long n) { TWO_TESTS(p, , p - n); }
OPAQUE void fixed(char *p) { TWO_TESTS(p, , p - 4); }
OPAQUE void member(struct pair *p) { TWO_TESTS(p, , (char *)&p->second - 8); }

int main(void) {
    CHECK_TRACE(before((char *)8, 8), 1);
    CHECK_TRACE(before((char *)8, 4), 12);
    CHECK_TRACE(fixed((char *)4), 1);
    CHECK_TRACE(member((struct pair *)4), 1);
}

/* Under audit a decided branch stays, with a trap on the side that must not be taken. */
/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-jtplugin-audit -fplugin-arg-jtplugin-dump=jtplugin" } */
#include "../run/check.h"

OPAQUE void repeated(int x) { TWO_TESTS(x > 9, mark(3), x > 9); }

int main(void) {
    CHECK_TRACE(repeated(10), 132);
    CHECK_TRACE(repeated(9), 3);
}

/* { dg-final { scan-jtplugin "__builtin_trap" } } */

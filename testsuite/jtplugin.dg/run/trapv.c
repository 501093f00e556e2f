/* With -ftrapv, a sum in a copied block still traps, and one that is skipped does not. */
/* { dg-do run } */
/* { dg-additional-options "-ftrapv" } */
#include "check.h"
#include <limits.h>
#include <signal.h>
#include <unistd.h>

OPAQUE int add(int a, int b, int enabled) {
    int sum = 0;
    TWO_TESTS(enabled, if (enabled) sum = a + b, enabled);
    return sum;
}

OPAQUE int always(int a, int b, int flag) {
    int sum;
    TWO_TESTS(flag, sum = a + b, flag);
    return sum;
}

static void trapped(int signal) { _exit(0); }

int main(void) {
    CHECK_TRACE(add(INT_MAX, 1, 0), 0);
    CHECK(add(INT_MAX, -1, 1) == INT_MAX - 1);
    signal(SIGABRT, trapped);
    always(INT_MAX, 1, 1);
    return 1;
}

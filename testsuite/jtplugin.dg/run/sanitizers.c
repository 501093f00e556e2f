/* Copied blocks keep their sanitizer checks and scope marks in order. */
/* { dg-do run } */
/* { dg-require-runtime "-fsanitize=address,undefined" } */
/* { dg-additional-options "-fsanitize=address,undefined -fno-sanitize-recover=all" } */
#include "mixed_shapes.h"

/* The leak checker cannot run under a debugger or in some containers. */
const char *__asan_default_options(void) { return "detect_leaks=0"; }

OPAQUE void fill(int *p) { *p = 1; }

OPAQUE int scoped(int flag, int n) {
    int sum = 0;
    while (n--) {
        if (flag)
            mark(1);
        {
            int local;
            fill(&local);
            sum += local;
        }
        if (flag)
            sum += 1 << n;
    }
    return sum;
}

int main(void) {
    check_mixed_shapes();
    CHECK(scoped(0, 3) == 3);
    CHECK(scoped(1, 3) == 10);
}

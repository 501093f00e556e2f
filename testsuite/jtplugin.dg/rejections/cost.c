/* The flag is known on one run in twenty, which does not justify a copy of five calls. */
/* { dg-do compile } */
/* { dg-options "-O2" } */
#include "../calls.h"

void test_rarely_known_flag(int flag) {
    if (__builtin_expect_with_probability(fetch(), 1, 0.05))
        note(0), flag = 1;
    FIVE_CALLS(1);
    if (flag) /* { dg-rejected "not worth its size" } */
        note(1);
}

/* { dg-final { scan-jtplugin-not "optimized: jtplugin: thread" } } */

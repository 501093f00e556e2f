/* Each of 200 tests searches far back for each of its operands; the function's budget ends that. */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-jtplugin-dump=jtplugin" } */
#include "../calls.h"
#include "../repeat.h"

#define TEST(n) if ((a & 1 << n % 7) != 0 & (b & 1 << n % 11) != 0 & (c & 1 << n % 13) != 0) note(n);

void many(int a, int b, int c) {
    while (fetch()) {
        TIMES_100(TEST, 1) TIMES_100(TEST, 2)
    }
}

/* { dg-final { scan-jtplugin "threaded less: work budget" } } */

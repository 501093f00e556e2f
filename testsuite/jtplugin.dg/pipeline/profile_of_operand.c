/* A test that has lost an operand is likelier than the whole condition was. */
/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-optimized" } */
#include "../calls.h"

void scan(const int *v, int n) {
    for (int i = 0; i < n; i++) {
        int a = v[i] > 0, b = v[i + 1] != 9;
        if (a)
            note(1);
        if (__builtin_expect_with_probability(a & b, 1, 0.36)) /* { dg-threaded "operand of if" } */
            note(2);
    }
}
/* { dg-final { scan-tree-dump {!= 9\)\s+goto <bb \d+>; \[[56]\d\.} "optimized" } } */

/* Correlated tests in parallel and simd loops, and a value that changes at a barrier. */
/* { dg-do run } */
/* { dg-require-runtime "-fopenmp" } */
/* { dg-additional-options "-fopenmp" } */
#include "check.h"

static int published;

OPAQUE int total(int flag) {
    int sum = 0;
#pragma omp parallel for simd reduction(+ : sum) num_threads(2)
    for (int i = 0; i < 100; i++) {
        int odd = 0;
        if (i & 1) {
            sum += i;
            odd = 1;
        }
        if (flag)
            sum++;
        if (odd && flag)
            sum += 2;
    }
    return sum;
}

OPAQUE void barrier(void) {
#pragma omp parallel num_threads(2)
    {
        if (published)
            __builtin_abort();
#pragma omp barrier
#pragma omp single
        published = 1;
        if (!published)
            __builtin_abort();
    }
}

int main(void) {
    CHECK(total(0) == 2500);
    CHECK(total(1) == 2700);
    barrier();
}

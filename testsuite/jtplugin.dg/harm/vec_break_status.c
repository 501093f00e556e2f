/* An early-break search whose helper returns a status. */
/* { dg-do compile { target x86_64-*-* aarch64-*-* } } */
/* { dg-options "-O3 -fdump-tree-vect-optimized" } */
#pragma GCC target("avx2")
int samples[1024];
static int check_sample(int value, int limit) {
    if (value > limit)
        return -34;
    if (value < 0)
        return -22;
    return 0;
}
int find_invalid(int limit) {
    for (int i = 0; i < 1024; i++)
        if (check_sample(samples[i], limit) != 0)
            return i;
    return -1;
}

/* { dg-final { scan-tree-dump "loop vectorized" vect } } */

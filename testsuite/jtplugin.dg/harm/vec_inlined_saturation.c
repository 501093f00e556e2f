/* A saturating helper, inlined into a reduction; the loop should vectorize. */
/* { dg-do compile { target x86_64-*-* aarch64-*-* } } */
/* { dg-options "-O3 -fdump-tree-vect-optimized" } */

static inline int saturate(int v) {
    if (v < 0)
        v = 0;
    if (v > 255)
        v = 255;
    return v;
}

int energy(const short *in, int n) {
    int sum = 0;
    for (int i = 0; i < n; i++)
        sum += saturate(in[i]) * 3;
    return sum;
}

/* { dg-final { scan-tree-dump "loop vectorized" vect } } */

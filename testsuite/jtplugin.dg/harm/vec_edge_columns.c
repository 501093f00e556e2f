/* First and last column use other coefficients; the loop should vectorize. */
/* { dg-do compile { target x86_64-*-* aarch64-*-* } } */
/* { dg-options "-O3 -fdump-tree-vect-optimized" } */
void weigh(int *restrict out, const int *restrict in) {
    for (int i = 0; i < 256; i++) {
        int w = 4;
        if (i == 0)
            w = 1;
        int v = in[i] * w;
        if (i == 255)
            v >>= 1;
        out[i] = v;
    }
}

/* { dg-final { scan-tree-dump "loop vectorized" vect } } */

/* One comparison picks a coefficient and an offset; the loop should vectorize. */
/* { dg-do compile { target x86_64-*-* aarch64-*-* } } */
/* { dg-options "-O3 -fdump-tree-vect-optimized" } */

void adjust(int *restrict out, const int *restrict in, int n, int limit) {
    for (int i = 0; i < n; i++) {
        int over = in[i] > limit;
        int v = in[i] * (over ? 3 : 5);
        out[i] = over ? v - limit : v + 1;
    }
}

/* { dg-final { scan-tree-dump "loop vectorized" vect } } */

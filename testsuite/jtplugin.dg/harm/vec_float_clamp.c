/* A float clamp followed by a multiply; the loop should vectorize. */
/* { dg-do compile { target x86_64-*-* aarch64-*-* } } */
/* { dg-options "-O3 -fdump-tree-vect-optimized" } */
void limit(float *restrict out, const float *restrict in, int n) {
    for (int i = 0; i < n; i++) {
        float v = in[i];
        v = v < 0.0f ? 0.0f : v;
        v = v > 1.0f ? 1.0f : v;
        out[i] = v;
    }
}

/* { dg-final { scan-tree-dump "loop vectorized" vect } } */

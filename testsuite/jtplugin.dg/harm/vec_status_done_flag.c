/* The step function returns an error code after the last element, and the caller returns that code.
 */
/* { dg-do compile { target x86_64-*-* aarch64-*-* } } */
/* { dg-options "-O3 -fdump-tree-vect-optimized" } */
static int accumulate_step(const short *samples, int *index, int count, int *total) {
    if (*index >= count)
        return -61;
    *total += samples[*index];
    ++*index;
    return 0;
}
int accumulate_samples(const short *samples, int count, int *result) {
    int index = 0, total = 0, error;
    do
        error = accumulate_step(samples, &index, count, &total);
    while (!error);
    *result = total;
    return error == -61 ? 0 : error;
}

/* { dg-final { scan-tree-dump "loop vectorized" vect } } */

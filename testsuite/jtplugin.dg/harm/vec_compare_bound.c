/* The loop bound is tested through a three-way comparator. */
/* { dg-do compile { target x86_64-*-* aarch64-*-* } } */
/* { dg-options "-O3 -fdump-tree-vect-optimized" } */
static int compare_long(long left, long right) {
    if (left < right)
        return -1;
    if (left > right)
        return 1;
    return 0;
}
void fill_squares(int *output, long count) {
    for (long index = 0; compare_long(index, count) < 0; index++)
        output[index] = output[index] * 3;
}

/* { dg-final { scan-tree-dump "loop vectorized" vect } } */

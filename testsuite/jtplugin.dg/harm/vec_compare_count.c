/* Counts the elements that a three-way comparator orders before the key. */
/* { dg-do compile { target x86_64-*-* aarch64-*-* } } */
/* { dg-options "-O3 -fdump-tree-vect-optimized" } */
static int compare_float(float left, float right) {
    return left < right ? -1 : left > right ? 1 : 0;
}
int count_smaller(const float *values, int count, float key) {
    int smaller_count = 0;
    for (int i = 0; i < count; i++)
        if (compare_float(values[i], key) < 0)
            smaller_count++;
    return smaller_count;
}

/* { dg-final { scan-tree-dump "loop vectorized" vect } } */

/* A classifier reads the limit table only for nonzero values, and the caller tests only for the
 * zero class. */
/* { dg-do compile { target x86_64-*-* aarch64-*-* } } */
/* { dg-options "-O3 -fdump-tree-vect-optimized" } */
static int classify_entry(int value, const int *limits) {
    if (value == 0)
        return 0;
    if (value < limits[value & 15])
        return 1;
    return 2;
}
int count_empty(const int *values, const int *limits, int count) {
    int empty_count = 0;
    for (int i = 0; i < count; i++)
        if (classify_entry(values[i], limits) == 0)
            empty_count++;
    return empty_count;
}

/* { dg-final { scan-tree-dump "loop vectorized" vect } } */

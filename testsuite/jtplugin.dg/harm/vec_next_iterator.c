/* An inlined next() returns 0 at the end of the range; threading its result leaves a counted loop.
 */
/* { dg-do compile { target x86_64-*-* aarch64-*-* } } */
/* { dg-options "-O3 -fdump-tree-vect-optimized" } */
struct iterator {
    const int *cursor, *end;
};
static inline int get_next(struct iterator *it, int *value) {
    if (it->cursor == it->end)
        return 0;
    *value = *it->cursor++;
    return 1;
}
int sum_values(const int *values, long count) {
    struct iterator it = {values, values + count};
    int sum = 0, value;
    while (get_next(&it, &value))
        sum += value;
    return sum;
}

/* { dg-final { scan-tree-dump "loop vectorized" vect } } */

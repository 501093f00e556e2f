/* Without a thread before it, the first FRE pass applies an inlined restrict to two calls. The tags
   must be cleared even if the first instance is skipped. */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-jtplugin-skip=jtplugin1" } */

static inline __attribute__((always_inline)) int
access_cell(int *restrict target, int *restrict source, int is_read) {
    int value = 0;
    if (is_read)
        value = *source;
    else
        *target = 3;
    return value;
}

__attribute__((noipa)) int write_then_read(int *first, int *source, int *unused) {
    int *target = first, is_read = 0, result;
    *source = 5;
    for (;;) {
        result = access_cell(target, source, is_read);
        if (is_read)
            return result;
        is_read = 1;
        target = unused;
    }
}

int main(void) {
    int cell, unused;
    if (write_then_read(&cell, &cell, &unused) != 3)
        __builtin_abort();
    return 0;
}

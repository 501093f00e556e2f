/* GCC hoists an operation that the program does not execute, and for which the operands are
   invalid. A loop that is versioned on its result must not constrain those operands. */
/* { dg-do run } */
typedef __UINTPTR_TYPE__ uintptr_t;
struct item {
    long key, value;
};
int output[100], selected[100], is_above[100];

#define DEFINE_FILL(name, level, condition, other_condition)                                       \
    __attribute__((noipa, optimize(level))) int name(struct item *item, long *limit, int count) {  \
        is_above[5] = 0;                                                                           \
        for (int i = 0; i < count; i++)                                                            \
            if (selected[i]) {                                                                     \
                if (condition)                                                                     \
                    output[i] = i;                                                                 \
            } else if (((uintptr_t)item > (uintptr_t)limit) & (other_condition)) {                 \
                is_above[i] = 1;                                                                   \
            }                                                                                      \
        return is_above[5];                                                                        \
    }

/* The plugin versions the first two, and GCC unswitches the others. */
DEFINE_FILL(version_address, "O2", (&item->value < limit) & (count > 3), output[i] == 0)
DEFINE_FILL(version_difference, "O2", ((char *)item - (char *)limit < -8) & (count > 3),
            output[i] == 0)
DEFINE_FILL(unswitch_address, "O3", &item->value < limit, 1)
DEFINE_FILL(unswitch_difference, "O3", (char *)item - (char *)limit < -8, 1)

long *saved;

/* PRE replaces the hoisted address by a pointer sum. */
__attribute__((noipa)) int version_sum(struct item *item, long *limit, int count, int must_save) {
    is_above[5] = 0;
    if (count < 1)
        return 0;
    if (must_save)
        saved = &item->value;
    for (int i = 0; i < count; i++)
        if (selected[i]) {
            if ((&item->value < limit) & (count > 3))
                output[i] = i;
        } else if (((uintptr_t)item > (uintptr_t)limit) & (output[i] == 0)) {
            is_above[i] = 1;
        }
    return is_above[5];
}

long storage[4];

int main(void) {
    struct item *sentinel = (struct item *)-1;
    /* One bit for each failure. */
    return !version_address(sentinel, storage, 100) |
           !version_difference(sentinel, storage, 100) << 1 |
           !unswitch_address(sentinel, storage, 100) << 2 |
           !unswitch_difference(sentinel, storage, 100) << 3 |
           !version_sum(sentinel, storage, 100, 0) << 4;
}

/* Uses of a pointer that do not show it to be non-null on the path to its test. */
/* { dg-do run } */
/* { dg-additional-options "-Wno-nonnull" } */
#include "grid.h"

static int object;
static volatile int sink;

OPAQUE __attribute__((nonnull(1))) void use_first(int *first, int *second) {}
OPAQUE __attribute__((nonnull_if_nonzero(1, 2))) void use_array(int *array, unsigned long count) {}

#define FOR_EACH_PAIR(X)                                                                           \
    X(one_arm, int *, a && (sink = *a, b), , a)                                                    \
    X(other_pointer, int *, b && (sink = *b, 1), , a)                                              \
    X(second_argument, int *, b && (use_first(b, a), 1), , a)                                      \
    X(zero_count, int *, b && (use_array(a, 0), 1), , a)                                           \
    X(variable_count, int *, b && (use_array(a, a == b), 1), , a)                                  \
    X(empty_copy, int *, b && (__builtin_memmove(a, b, a == b), 1), , a)                           \
    X(prefetched, int *, b && (__builtin_prefetch(a), 1), , a)                                     \
    X(reassigned, int *, a && (sink = *a, a = b, 1), , a)                                          \
    X(selected, int *, (a || b) && (sink = *(a ? a : b), 1), , a)                                  \
    X(previous_iteration, int *, b, for (int n = 0; a && n < 2; n++)(sink = *a, a = b), a)
FOR_EACH_PAIR(NEAR_MISS)

int main(void) {
    int *const values[] = {0, &object};
    FOR_EACH_PAIR(CHECK_VALUES)
}

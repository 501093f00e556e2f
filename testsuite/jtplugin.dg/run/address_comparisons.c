/* Comparisons of PHIs of addresses that are equal although they are written differently. */
/* { dg-do run } */
#include "grid.h"

int array[4], other[4];
extern int alias[4] __attribute__((alias("array")));
extern int missing __attribute__((weak)), also_missing __attribute__((weak));
struct {
    int first[2], second[2];
} pair;
union {
    int integer;
    char bytes[4];
} overlay;

#define FOR_EACH_PHI(X)                                                                            \
    X(element, int *, &array[1], &array[2], x == array + b)                                        \
    X(advanced, int *, &array[1], &array[2], x + 2 == array + 4)                                   \
    X(past_the_end, int *, array + 4, array + 3, x - 1 == &array[3])                               \
    X(other_array, int *, array, other, x + b == &other[1])                                        \
    X(aliased, int *, alias, other, x == array)                                                    \
    X(weak, int *, &missing, array, x == &also_missing)                                            \
    X(weak_null, int *, &missing, array, !x)                                                       \
    X(adjacent_members, int *, pair.first + 2, pair.first,                                         \
      (char *)x == (char *)&pair + sizeof pair.first)                                              \
    X(union_members, void *, &overlay.integer, &overlay.bytes[1], x == overlay.bytes)              \
    X(null_or_object, int *, 0, array, x != other)                                                 \
    X(local, int *, &a, &b, x == &b)                                                               \
    X(ordered, int *, &array[1], &array[3], x < &array[b])                                         \
    X(distance, int *, &array[1], &array[3], x - array == b)
FOR_EACH_PHI(PHI_MISS)

int main(void) { FOR_EACH_PHI(CHECK_SMALL) }

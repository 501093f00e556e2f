/* An assumption holds only on the paths through it, and only for the values that it names. */
/* { dg-do run } */
#include "grid.h"

#define ASSUME(condition)                                                                          \
    ({                                                                                             \
        [[gnu::assume(condition)]];                                                                \
        1;                                                                                         \
    })

OPAQUE int is_above(int x, int limit) { return x > limit; }

#define FOR_EACH_PAIR(X)                                                                           \
    X(one_arm, int, is_above(a, 4) && ASSUME(a > 4), , a > 4)                                      \
    X(boundary, int, is_above(a, 3) && ASSUME(a > 3), , a > 4)                                     \
    X(disjunction, int, is_above(a | b, 4) && ASSUME(a > 3 || b > 3), , a > 3)                     \
    X(two_values, int, is_above(a, b) && ASSUME(a > b), , a > 0)                                   \
    X(modified, int, is_above(a, 4) && ASSUME(a > 4), a -= b, a > 4)                               \
    X(alignment, int, !is_above(a & 3, 0) && ASSUME(a % 4 == 0), , a & 4)                          \
    X(conversion, int, is_above((unsigned char)a, 4) && ASSUME((unsigned char)a > 4), , a > 4)     \
    X(side_effect, int, is_above(a, 3) && ASSUME(++a > 4), , a > 4)                                \
    X(previous_iteration, int, b,                                                                  \
      for (int n = 0; n < b && is_above(a, 4); n++)(ASSUME(a > 4), a--), a > 4)
FOR_EACH_PAIR(NEAR_MISS)

int main(void) {
    static const int values[] = {-4, -1, 0, 1, 3, 4, 5, 8};
    FOR_EACH_PAIR(CHECK_VALUES)
}

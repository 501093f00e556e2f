/* A PHI of comparisons is tested, and its value or its operands are used afterwards. */
/* { dg-do run } */
#include "grid.h"

#define FUSED(name, type, left, right, between, condition)                                         \
    WITH_REFERENCE(unsigned long long, name, (double a, double b), {                               \
        type x;                                                                                    \
        trace = 0;                                                                                 \
        if (choose_left())                                                                         \
            mark(1), x = left;                                                                     \
        else                                                                                       \
            mark(2), x = right;                                                                    \
        between;                                                                                   \
        if (condition)                                                                             \
            mark(3);                                                                               \
        return trace;                                                                              \
    })

static int is_left;

OPAQUE int choose_left(void) { return is_left; }

#define FOR_EACH_FUSION(X)                                                                         \
    X(plain, _Bool, a < b, a > 1, , x)                                                             \
    X(inverted, _Bool, a < b, a >= b, , !x)                                                        \
    X(widened, int, a < b, a == b, , x == 1)                                                       \
    X(never_equal, int, a < b, a != b, , x == 2)                                                   \
    X(ordered, signed char, a <= b, a > 0, , x > 0)                                                \
    X(negated, int, -(a < b), a > b, , x < 0)                                                      \
    X(one_constant, int, a < b, 2, , x != 1)                                                       \
    X(value_used, int, a<b, a> b, mark(4 + x), x)                                                  \
    X(operand_changed, _Bool, a<b, a> b, a = b, x && a == b)
FOR_EACH_FUSION(FUSED)

int main(void) {
    static const double values[] = {-1, 0, 1, 2, __builtin_nan("")};
    for (is_left = 0; is_left < 2; is_left++) {
        FOR_EACH_FUSION(CHECK_VALUES)
    }
}

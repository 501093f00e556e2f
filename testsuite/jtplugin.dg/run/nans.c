/* Each pair of float comparisons, on each of the four outcomes. */
/* { dg-do run } */
#include "check.h"

#define TESTS(X, first)                                                                            \
    X(a < b, first)                                                                                \
    X(a <= b, first) X(a == b, first) X(b < a, first) X(a == a, first)                             \
        X(__builtin_islessgreater(a, b), first) X(__builtin_isunordered(a, b), first)

#define AFTER(second, first)                                                                       \
    if (first)                                                                                     \
        mark(h += 1);                                                                              \
    else                                                                                           \
        mark(h += 2);                                                                              \
    if (second)                                                                                    \
        mark(h *= 3);                                                                              \
    else                                                                                           \
        mark(h *= 5);
#define DEFINE(name, first)                                                                        \
    WITH_REFERENCE(unsigned, name, (double a, double b), {                                         \
        unsigned h = 1;                                                                            \
        TESTS(AFTER, first) return h;                                                              \
    })

DEFINE(less, a < b)
DEFINE(at_least, a >= b)
DEFINE(differs, a != b)
DEFINE(quiet, __builtin_isgreater(a, b))

int main(void) {
    const double v[] = {1, 2, __builtin_inf(), __builtin_nan("")};
    for (int i = 0; i < COUNT(v); i++)
        for (int j = 0; j < COUNT(v); j++) {
            CHECK_SAME(less, v[i], v[j]);
            CHECK_SAME(at_least, v[i], v[j]);
            CHECK_SAME(differs, v[i], v[j]);
            CHECK_SAME(quiet, v[i], v[j]);
        }
}

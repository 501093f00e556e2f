/* Near misses: two similar tests, compared with the unoptimized function over a grid of inputs. */
#include "check.h"

/* Defines NAME(a, b), which returns the trace of the two tests. */
#define NEAR_MISS(name, type, first, between, second)                                              \
    WITH_REFERENCE(unsigned long long, name, (type a, type b), {                                   \
        trace = 0;                                                                                 \
        TWO_TESTS(first, between, second);                                                         \
        return trace;                                                                              \
    })

/* Defines NAME(a, b), which tests CONDITION on X: a PHI of LEFT if A is nonzero, else RIGHT. */
#define PHI_MISS(name, type, left, right, condition)                                               \
    WITH_REFERENCE(unsigned long long, name, (int a, int b), {                                     \
        type x = right;                                                                            \
        trace = 0;                                                                                 \
        if (a)                                                                                     \
            mark(1), x = left;                                                                     \
        if (condition)                                                                             \
            mark(2);                                                                               \
        return trace;                                                                              \
    })

/* Compares NAME with its reference for each pair of elements of the array VALUES. */
#define CHECK_GRID(name, values)                                                                   \
    do {                                                                                           \
        for (int i = 0; i < COUNT(values) * COUNT(values); i++)                                    \
            if (name(values[i / COUNT(values)], values[i % COUNT(values)]) !=                      \
                name##_reference(values[i / COUNT(values)], values[i % COUNT(values)]))            \
                __builtin_printf("%s differs for pair %d\n", #name, i), __builtin_exit(1);         \
    } while (0)

__attribute__((unused)) static const int small_values[] = {0, 1, 2, 3};

/* Each takes an entry X(name, ...) of a list of tests. */
#define CHECK_SMALL(name, ...) CHECK_GRID(name, small_values);
#define CHECK_VALUES(name, ...) CHECK_GRID(name, values);

/* GCC's folder and the C library may return different values for the same call. A branch on the
   result must agree with the value that the program then uses. */
/* { dg-do run } */
/* { dg-additional-options "-Wl,--no-as-needed -lm" } */
#include "check.h"

/* The call to mark(3) keeps CALL from being folded in the predecessors. */
#define CHECKED_CALL(name, type, left, right, call, test)                                          \
    OPAQUE void name(int is_left) {                                                                \
        type x = right;                                                                            \
        if (is_left)                                                                               \
            mark(1), x = left;                                                                     \
        mark(3);                                                                                   \
        __auto_type result = call;                                                                 \
        volatile __auto_type stored = result;                                                      \
        trace = 0;                                                                                 \
        if (result test)                                                                           \
            mark(2);                                                                               \
        if ((trace == 2) != (stored test))                                                         \
            __builtin_printf("%s(%d) is inconsistent\n", #name, is_left), __builtin_exit(1);       \
    }

#define FOR_EACH_CALL(X)                                                                           \
    X(compare_strings, const char *, "alpha", "zebra", __builtin_strcmp(x, "middle"), < -1)        \
    X(compare_prefixes, const char *, "alpha", "zebra", __builtin_strncmp(x, "middle", 5), > 1)    \
    X(compare_bytes, const char *, "alpha", "zebra", __builtin_memcmp(x, "middle", 5), == 1)       \
    X(cube_root, double, 3375, 8000, __builtin_cbrt(x), < 15)                                      \
    X(bessel, double, 2, 3, __builtin_j0(x), > __builtin_j0(2))
FOR_EACH_CALL(CHECKED_CALL)

#define RUN_BOTH_PATHS(name, ...) name(0), name(1);

int main(void) { FOR_EACH_CALL(RUN_BOTH_PATHS) }

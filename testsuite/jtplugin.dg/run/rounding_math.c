/* With -frounding-math, results depend on the rounding mode, which a call may change. */
/* { dg-do run { target x86_64-*-* aarch64-*-* } } */
/* { dg-additional-options "-frounding-math -Wl,--no-as-needed -lm" } */
#include "grid.h"

#include <fenv.h>

/* The optimize attribute of the reference would otherwise be free to assume the default mode. */
#undef UNOPTIMIZED
#define UNOPTIMIZED OPAQUE __attribute__((optimize("O0", "rounding-math")))

#define FOR_EACH_PHI(X)                                                                            \
    X(sum, double, 0x1p-60, -0x1p-60, x + 1 == 1)                                                  \
    X(quotient, double, 1, -1, x / 3 == 0x1.5555555555555p-2)                                      \
    X(narrowed, double, 1 + 0x1p-40, 1 - 0x1p-40, (float)x == 1)                                   \
    X(converted, long long, (1LL << 53) + 1, 1LL << 53, (double)x > 0x1p53)                        \
    X(extended, long double, 0x1p-200L, -0x1p-200L, x + 1 == 1)                                    \
    X(rounded, double, 0.5, 1.5, __builtin_rint(x) == 1)                                           \
    X(rounded_integer, double, 0.5, 1.5, __builtin_lrint(x) == 1)
FOR_EACH_PHI(PHI_MISS)

int main(void) {
    static const int modes[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    for (int mode = 0; mode < COUNT(modes); mode++) {
        fesetround(modes[mode]);
        FOR_EACH_PHI(CHECK_SMALL)
    }
}

/* Near misses for the float type Real, with the limits EPSILON, TINY and LARGEST. */
#include "grid.h"

#define INFINITE ((Real)__builtin_inf())
#define NOT_A_NUMBER ((Real)__builtin_nan(""))
#define BOTH_SIGNS(x) (x), -(x)
#define ABOVE_ONE(n) ((Real)(1 + (n) * EPSILON))

#define FOR_EACH_PAIR(X)                                                                           \
    X(neighbours, Real, a > 1, , a > ABOVE_ONE(1))                                                 \
    X(single_gap, Real, a > 1, , a < ABOVE_ONE(2))                                                 \
    X(equal_neighbours, Real, a == ABOVE_ONE(1), , a == 1)                                         \
    X(subnormal, Real, a > 0, , a > TINY)                                                          \
    X(negative_subnormal, Real, a >= -TINY, , a >= 0)                                              \
    X(largest, Real, a >= LARGEST, , a == INFINITE)                                                \
    X(below_infinity, Real, a < INFINITE, , a < LARGEST)                                           \
    X(unordered, Real, a < b, , !(a >= b))                                                         \
    X(unordered_constant, Real, a <= 2, , !(a > 2))                                                \
    X(zero_sign, Real, a == 0, , __builtin_signbit(a))                                             \
    X(equal_zeros, Real, a == b, , !__builtin_signbit(a) == !__builtin_signbit(b))                 \
    X(nan_sign, Real, a < 0, , __builtin_signbit(a))                                               \
    X(negated, Real, a > 1, , -a < -ABOVE_ONE(1))                                                  \
    X(reciprocal, Real, a >= 0, , 1 / a >= 0)                                                      \
    X(narrowed, Real, a > 1, , (float)a > 1)                                                       \
    X(underflow, Real, a > 0, , (Real)(a / 4) > 0)                                                 \
    X(overflow, Real, a < INFINITE, , (Real)(a * 2) < INFINITE)                                    \
    X(absorbed, Real, a > 0, , (Real)(a + 1) > 1)                                                  \
    X(difference, Real, a == b, , a - b == 0)                                                      \
    X(times_zero, Real, a > 1, , a * 0 == 0)                                                       \
    X(truncated, Real, a > 0 && a<3, , a> - 9 && a < 9 && (int)a > 0)
FOR_EACH_PAIR(NEAR_MISS)

#define FOR_EACH_PHI(X)                                                                            \
    X(phi_neighbours, Real, 1, ABOVE_ONE(1), x > 1)                                                \
    X(phi_zeros, Real, -0.0, 0.0, 1 / x > 0)                                                       \
    X(phi_nan, Real, NOT_A_NUMBER, 1, x + 1 != 2)                                                  \
    X(phi_infinity, Real, INFINITE, LARGEST, x - x == 0)                                           \
    X(phi_rounded, Real, EPSILON, EPSILON / 2, (Real)(x + 1) > 1)                                  \
    X(phi_widened, Real, ABOVE_ONE(1), 1, (long double)x > 1)                                      \
    X(phi_integer, long long, (1LL << 53) + 1, 2049, (double)(Real)x == 0x1p53 || (Real)x == 2048)
FOR_EACH_PHI(PHI_MISS)

int main(void) {
    static const Real values[] = {BOTH_SIGNS((Real)0),
                                  BOTH_SIGNS(TINY),
                                  BOTH_SIGNS(1),
                                  BOTH_SIGNS(ABOVE_ONE(1)),
                                  ABOVE_ONE(2),
                                  0.5,
                                  2,
                                  BOTH_SIGNS(LARGEST),
                                  BOTH_SIGNS(INFINITE),
                                  BOTH_SIGNS(NOT_A_NUMBER)};
    FOR_EACH_PAIR(CHECK_VALUES)
    FOR_EACH_PHI(CHECK_SMALL)
}

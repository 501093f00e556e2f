/* Near misses for the integer type Wide, whose limits are WIDE_MIN and WIDE_MAX. */
#include "grid.h"

#define POWER(n) ((Wide)1 << (n))
#define AROUND(x) (x) - 1, (x), (x) + 1

#define FOR_EACH_PAIR(X)                                                                           \
    X(below_exact_limit, Wide, a >= POWER(59) - 1, , a >= POWER(59))                               \
    X(above_exact_limit, Wide, a > POWER(59), , a >= POWER(59))                                    \
    X(negative_exact_limit, Wide, a > -POWER(59), , a >= -POWER(59))                               \
    X(sign_bit, Wide, a >= POWER(63), , a > POWER(63))                                             \
    X(word_limit, Wide, a < POWER(64), , a <= POWER(64))                                           \
    X(neighbours, Wide, a == POWER(64), , a == POWER(64) + 1)                                      \
    X(single_gap, Wide, a > POWER(64) - 1, , a < POWER(64) + 1)                                    \
    X(opposite_signs, Wide, a == POWER(64), , a == -POWER(64))                                     \
    X(maximum, Wide, a == WIDE_MAX, , a >= WIDE_MAX - 1)                                           \
    X(minimum, Wide, a == WIDE_MIN, , a <= WIDE_MIN + 1)                                           \
    X(low_word, Wide, a == 0, , (unsigned long long)a == 0)                                        \
    X(signed_low_word, Wide, a > 0, , (long long)a > 0)                                            \
    X(extended, Wide, (int)a<0, , (Wide)(int)a> POWER(64))                                         \
    X(zero_extended, Wide, (int)a < 0, , (Wide)(unsigned)a < POWER(31) + 1)                        \
    X(high_word, Wide, a > POWER(64), , a >> 64 > 0)                                               \
    X(low_bit, Wide, a > POWER(63), , a & 1)                                                       \
    X(complement, Wide, a > POWER(63), , ~a < ~POWER(63) - 1)                                      \
    X(halves, Wide, a < b, , a / 2 < b / 2)                                                        \
    X(between, Wide, a > POWER(63) && b > a, , b > POWER(63) + 2)                                  \
    X(clamped, Wide, a > POWER(64), a = a < b ? a : b, a >= POWER(64))
FOR_EACH_PAIR(NEAR_MISS)

#define FOR_EACH_PHI(X)                                                                            \
    X(phi_neighbours, Wide, POWER(64), POWER(64) + 1, x > POWER(64))                               \
    X(phi_sum, Wide, POWER(59) - 1, POWER(59), x + 1 == POWER(59))                                 \
    X(phi_product, Wide, POWER(32), POWER(31), x *x >= POWER(64))                                  \
    X(phi_truncated, Wide, POWER(64) + 2, POWER(63) + 1, (int)x == b)                              \
    X(phi_limits, Wide, WIDE_MAX, WIDE_MIN, x >> 1 == WIDE_MAX / 2)                                \
    X(phi_shifted, Wide, POWER(58), POWER(61), x << b == POWER(61))
FOR_EACH_PHI(PHI_MISS)

int main(void) {
    static const Wide values[] = {
        AROUND(0),         AROUND(POWER(31)),    AROUND(POWER(59)),   AROUND(-POWER(59)),
        AROUND(POWER(63)), AROUND(-POWER(63)),   AROUND(POWER(64)),   AROUND(-POWER(64)),
        POWER(63) + 2,     AROUND(WIDE_MIN + 1), AROUND(WIDE_MAX - 1)};
    FOR_EACH_PAIR(CHECK_VALUES)
    FOR_EACH_PHI(CHECK_SMALL)
}

/* Calls that are functions of their arguments, and similar calls that are not. */
/* { dg-do run } */
#include "grid.h"

static int state;

OPAQUE __attribute__((const)) int get_parity(unsigned x) { return x & 1; }
OPAQUE __attribute__((const)) int get_sign(unsigned x) { return x >> 31; }
OPAQUE __attribute__((const)) int is_less(unsigned x, unsigned y) { return x < y; }
OPAQUE __attribute__((pure)) int add_state(unsigned x) { return (x + state) & 1; }

#define FOR_EACH_PAIR(X)                                                                           \
    X(other_function, unsigned, get_parity(a), , get_sign(a))                                      \
    X(other_argument, unsigned, get_parity(a), , get_parity(b))                                    \
    X(swapped_arguments, unsigned, is_less(a, b), , !is_less(b, a))                                \
    X(pure_call, unsigned, (state = 0, add_state(a)), state = 1, add_state(a))                     \
    X(population, unsigned, a > 2, , __builtin_popcount(a) > 1)                                    \
    X(single_bit, unsigned, __builtin_popcount(a) == 1, , a < 0x80000000)                          \
    X(extended_population, unsigned, __builtin_popcount(a) > 31, ,                                 \
      __builtin_popcountll((int)a) > 31)                                                           \
    X(leading_zeros, unsigned, a > 255, , a && __builtin_clz(a) < 23)                              \
    X(leading_zeros_width, unsigned, a &&__builtin_clz(a) < 24, , a && __builtin_clzll(a) < 24)    \
    X(zero_result, unsigned, __builtin_clzg(a, 32) > 30, , __builtin_clzg(a, -1) > 30)             \
    X(trailing_zeros, unsigned, a > 255, , __builtin_ctzg(a, 32) >= 8)                             \
    X(first_set, unsigned, a < 2, , __builtin_ffs(a) == 1)                                         \
    X(swapped_bytes, unsigned, a < 256, , __builtin_bswap32(a) > 0xffffff)                         \
    X(rotated, unsigned, a < 256, , (a >> 1 | a << 31) < 128)
FOR_EACH_PAIR(NEAR_MISS)

#define FOR_EACH_PHI(X)                                                                            \
    X(phi_population, unsigned, 0xf0, 0x1f, __builtin_popcount(x) == 4)                            \
    X(phi_leading_zeros, unsigned, 0, 1, __builtin_clzg(x, 32) == 31)                              \
    X(phi_redundant_signs, int, -1, 1, __builtin_clrsb(x) == 31)                                   \
    X(phi_user_function, unsigned, 2, 3, get_parity(x))
FOR_EACH_PHI(PHI_MISS)

int main(void) {
    static const unsigned values[] = {0, 1, 2, 3, 4, 255, 256, 511, 512, 0x80000000, -1};
    FOR_EACH_PAIR(CHECK_VALUES)
    FOR_EACH_PHI(CHECK_SMALL)
}

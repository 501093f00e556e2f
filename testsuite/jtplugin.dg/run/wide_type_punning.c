/* The same 16 bytes have different values, and a different order, in each type. */
/* { dg-do run { target x86_64-*-* aarch64-*-* } } */
/* { dg-additional-options "-fno-strict-aliasing" } */
#include "grid.h"

typedef unsigned __int128 Bits;

union {
    Bits bits;
    __int128 integer;
    _Float128 quad;
    long double extended;
    unsigned _BitInt(128) precise;
    long long words[2];
    double reals[2];
} cell;

#define PUN(name, first, second)                                                                   \
    WITH_REFERENCE(int, name, (Bits a, Bits b), {                                                  \
        int first_holds = 0;                                                                       \
        store_bits(a);                                                                             \
        if (first)                                                                                 \
            first_holds = 1, counter++;                                                            \
        if (second)                                                                                \
            return counter++, first_holds + 2;                                                     \
        return first_holds;                                                                        \
    })

static volatile int counter;

OPAQUE void store_bits(Bits bits) { cell.bits = bits; }

#define FOR_EACH_PUN(X)                                                                            \
    X(signedness, cell.bits > 5, cell.integer > 5)                                                 \
    X(quad_zero, cell.bits == 0, cell.quad == 0)                                                   \
    X(quad_order, cell.integer > 1, cell.quad > 1)                                                 \
    X(float_formats, cell.quad > 1, cell.extended > 1)                                             \
    X(precise_sign, cell.integer < 0, cell.precise < 5)                                            \
    X(first_word, cell.bits == 0, cell.words[0] == 0)                                              \
    X(first_real, cell.quad == 0, cell.reals[0] == 0)                                              \
    X(stored_quad, a == b && (cell.quad = 1), cell.integer == 1)                                   \
    X(stored_integer, a == b && (cell.integer = -1), cell.bits > 5)                                \
    X(stored_extended, a == b && (cell.extended = 2), cell.quad == 2)
FOR_EACH_PUN(PUN)

int main(void) {
    static const Bits values[] = {
        0, 1, 6, (Bits)1 << 64, (Bits)1 << 127, (Bits)0x4000 << 112, (Bits)0x40008 << 60, -1};
    FOR_EACH_PUN(CHECK_VALUES)
}

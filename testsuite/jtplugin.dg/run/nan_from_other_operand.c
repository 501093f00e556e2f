/* A result that may be a NaN says nothing about one operand if the other may have caused it.
   VRP and DOM are disabled, since they draw that conclusion themselves. */
/* { dg-do run } */
/* { dg-additional-options "-fno-tree-vrp -fno-tree-dominator-opts" } */
#include "grid.h"

static const double values[] = {0, 1, -1, 2, 100, -100, __builtin_inf(), __builtin_nan("")};

/* The second test mentions both operands, so that the solver collects the conditions on both. */
#define FOR_EACH_TEST(X)                                                                           \
    X(minuend, double, !(b > 1) && !(a - b >= 1), mark(3), (b != b ? a : 0) > 50)                  \
    X(subtrahend, double, !(a > 1) && !(a - b <= 1), mark(3), (b > 50) & !(a > 2))                 \
    X(addend, double, !(b < 1) && !(a + b >= 1), mark(3), (a > 50) & !(b < 0))                     \
    X(zero_factor, double, b >= 0 && b <= 1 && !(a * b >= -1), mark(3), (a > 50) & (b < 2))
FOR_EACH_TEST(NEAR_MISS)

int main(void) { FOR_EACH_TEST(CHECK_VALUES) }

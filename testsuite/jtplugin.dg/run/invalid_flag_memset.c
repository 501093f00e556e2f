/* Comparing a NaN that memset has stored still raises FE_INVALID. GCC's PRE would drop the test. */
/* { dg-do run { target x86_64-*-* } } */
/* { dg-additional-options "-fno-tree-pre -Wl,--no-as-needed,-lm" } */
#include <fenv.h>

double values[16];

__attribute__((noipa)) void tick(void) { __asm__ volatile(""); }

__attribute__((noipa)) void compare_value(int must_fill) {
    if (must_fill)
        __builtin_memset(values, 0xff, sizeof values);
    if (values[1] < 1.0)
        tick();
}

int main(void) {
    feclearexcept(FE_INVALID);
    compare_value(1);
    if (!fetestexcept(FE_INVALID))
        __builtin_abort();
}

/* A comparison that signals on a NaN still does, though a quiet one has decided its outcome. */
/* { dg-do run { target x86_64-*-* } } */
/* { dg-additional-options "-Wl,--no-as-needed,-lm" } */
#include <fenv.h>

__attribute__((noipa)) void note(void) {}

__attribute__((noipa)) void after_self_test(double x, double y) {
    if (x != x)
        note();
    if (x < 1.0)
        note();
}

__attribute__((noipa)) void after_unordered(double x, double y) {
    if (__builtin_isunordered(x, y))
        note();
    if (x < y)
        note();
}

__attribute__((noipa)) void after_quiet_less(double x, double y) {
    if (!__builtin_isless(x, y))
        note();
    if (x < y)
        note();
}

__attribute__((noipa)) void after_inequality(double x, double y) {
    if (x != 0)
        note();
    if (__builtin_fabs(x) > 0)
        note();
}

__attribute__((noipa)) void after_two_inequalities(double x, double y) {
    if (x != y && !__builtin_isgreater(x, y))
        note();
    if (x >= y)
        note();
}

__attribute__((noipa)) void after_quiet_flag(double x, double y) {
    int is_nan = 0;
    if (y > 0) {
        note();
        is_nan = x != 0;
    }
    if (is_nan && __builtin_fabs(x) <= 0)
        note();
}

__attribute__((noipa)) void after_negation(double x, double y) {
    if (__builtin_isnan(x))
        note();
    if (-x > 2)
        note();
}

static void expect_invalid(void (*function)(double, double)) {
    feclearexcept(FE_ALL_EXCEPT);
    function(__builtin_nan(""), 1);
    if (!fetestexcept(FE_INVALID))
        __builtin_abort();
}

int main(void) {
    expect_invalid(after_self_test);
    expect_invalid(after_unordered);
    expect_invalid(after_quiet_less);
    expect_invalid(after_inequality);
    expect_invalid(after_two_inequalities);
    expect_invalid(after_quiet_flag);
    expect_invalid(after_negation);
    return 0;
}

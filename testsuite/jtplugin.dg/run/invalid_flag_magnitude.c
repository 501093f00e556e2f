/* fabs(NaN) <= 0 must raise FE_INVALID after a quiet comparison with zero. */
/* { dg-do run { target x86_64-*-* } } */
/* { dg-additional-options "-Wl,--no-as-needed,-lm" } */
#include <fenv.h>
#include <math.h>
int call_count;

__attribute__((noipa)) void count_call(void) { call_count++; }

__attribute__((noipa)) void compare_value(double value) {
    if (value == 0.0)
        count_call();
    if (fabs(value) <= 0.0)
        count_call();
}

int main(void) {
    feclearexcept(FE_ALL_EXCEPT);
    compare_value(NAN);
    return !fetestexcept(FE_INVALID);
}

/* In a copy for "positive or NaN", GCC would fold `value < 0` and lose FE_INVALID. */
/* { dg-do run { target x86_64-*-* } } */
/* { dg-additional-options "-Wl,--no-as-needed,-lm" } */
#include <fenv.h>
#include <math.h>

__attribute__((noipa)) void record_event(int) {}

__attribute__((noipa, hot)) void compare_value(double value, int mode) {
    int is_small = islessequal(value, 0.0);
    if (is_small)
        record_event(1);
    else
        record_event(2), mode = 0;
    if (value < 0)
        record_event(3);
    else
        record_event(4);
    if (mode)
        record_event(5);
}

int main(void) {
    feclearexcept(FE_ALL_EXCEPT);
    compare_value(NAN, 1);
    return !fetestexcept(FE_INVALID);
}

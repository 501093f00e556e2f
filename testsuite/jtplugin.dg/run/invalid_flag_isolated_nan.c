/* In a copy that only a NaN reaches, GCC would fold the comparison and lose FE_INVALID. */
/* { dg-do run { target x86_64-*-* } } */
/* { dg-additional-options "-Wl,--no-as-needed,-lm" } */
#include <fenv.h>
#include <math.h>

__attribute__((noipa)) void record_event(int) {}

__attribute__((noipa)) void compare_value(float value, int mode) {
    int is_set = mode & 2;
    if (mode & 16)
        is_set = isunordered(value, 0.0F);
    else
        record_event(1);
    if (is_set)
        record_event(2);
    if (fabsf(value) > 0)
        record_event(3);
    else
        record_event(4);
    is_set = mode & 2;
    if (mode & 64)
        is_set = fabsf(value) >= 0;
    else
        record_event(5);
    if (is_set)
        record_event(6);
}

int main(void) {
    feclearexcept(FE_ALL_EXCEPT);
    compare_value(NAN, 16);
    return !fetestexcept(FE_INVALID);
}

/* A signalling comparison in a PHI argument must stay on the path where isunordered is true. */
/* { dg-do run { target x86_64-*-* } } */
/* { dg-additional-options "-Wl,--no-as-needed,-lm" } */
#include <fenv.h>
#include <math.h>
int call_count;

__attribute__((noipa)) void count_call(void) { call_count++; }

__attribute__((noipa)) void compare_values(double left, double right, int mode) {
    if (isunordered(left, right))
        count_call();
    int is_less = mode;
    if (mode > 3)
        is_less = left < right;
    else
        count_call();
    if (is_less)
        count_call();
}

int main(void) {
    feclearexcept(FE_ALL_EXCEPT);
    compare_values(NAN, 1, 5);
    return !fetestexcept(FE_INVALID);
}

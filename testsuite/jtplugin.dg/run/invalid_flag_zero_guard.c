/* A comparison of fabs(NaN) with zero must raise FE_INVALID under a != 0 test. */
/* { dg-do run { target x86_64-*-* } } */
/* { dg-additional-options "-Wl,--no-as-needed,-lm" } */
#include <fenv.h>
#include <math.h>
int call_count;

__attribute__((noipa)) void count_call(void) { call_count++; }

__attribute__((noipa)) double sum_reciprocals(const double *values, int count) {
    double sum = 0;
    for (int index = 0; index < count; index++) {
        double value = values[index];
        if (value == 0)
            continue;
        count_call();
        if (fabs(value) <= 0)
            break;
        sum += 1 / value;
    }
    return sum;
}

int main(void) {
    feclearexcept(FE_ALL_EXCEPT);
    sum_reciprocals((double[]){2, NAN}, 2);
    return !fetestexcept(FE_INVALID);
}

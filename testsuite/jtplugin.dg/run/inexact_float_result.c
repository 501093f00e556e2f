/* The test of an inexact result agrees with the value that the program computes, which excess
   precision or a fused multiply-add changes. */
/* { dg-do run { target i?86-*-* x86_64-*-* } } */
/* { dg-additional-options "-ffp-contract=fast -fexcess-precision=fast" } */
static const double steps[2] = {0.1, 0.05};

__attribute__((noipa)) int is_positive(double value) { return value > 0; }
__attribute__((noipa)) int is_not_positive(double value) { return value <= 0; }

#define DEFINE_CHECK(name, features)                                                               \
    __attribute__((noipa, target(features))) int name(unsigned index) {                            \
        double error = steps[index & 1] * 10.0 - 1.0;                                              \
        return error > 0 ? is_positive(error) : is_not_positive(error);                            \
    }

DEFINE_CHECK(check_x87, "fpmath=387")
DEFINE_CHECK(check_fma, "fma")

int main(void) {
    for (unsigned index = 0; index < 2; index++)
        if (!check_x87(index) || (__builtin_cpu_supports("fma") && !check_fma(index)))
            __builtin_abort();
}

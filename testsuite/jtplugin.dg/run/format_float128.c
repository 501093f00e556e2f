/* Neighbouring constants, special values and arithmetic of type _Float128. */
/* { dg-do run { target x86_64-*-* aarch64-*-* } } */
typedef _Float128 Real;
#define EPSILON __FLT128_EPSILON__
#define TINY __FLT128_DENORM_MIN__
#define LARGEST __FLT128_MAX__
#include "float_formats.h"

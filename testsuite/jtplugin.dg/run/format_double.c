/* Neighbouring constants, special values and arithmetic of type double. */
/* { dg-do run { target x86_64-*-* aarch64-*-* } } */
typedef double Real;
#define EPSILON __DBL_EPSILON__
#define TINY __DBL_DENORM_MIN__
#define LARGEST __DBL_MAX__
#include "float_formats.h"

/* Neighbouring constants, special values and arithmetic of type _Float16. */
/* { dg-do run { target x86_64-*-* aarch64-*-* } } */
typedef _Float16 Real;
#define EPSILON __FLT16_EPSILON__
#define TINY __FLT16_DENORM_MIN__
#define LARGEST __FLT16_MAX__
#include "float_formats.h"

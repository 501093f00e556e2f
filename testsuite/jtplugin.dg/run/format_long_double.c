/* Neighbouring constants, special values and arithmetic of type long double. */
/* { dg-do run { target x86_64-*-* aarch64-*-* } } */
typedef long double Real;
#define EPSILON __LDBL_EPSILON__
#define TINY __LDBL_DENORM_MIN__
#define LARGEST __LDBL_MAX__
#include "float_formats.h"

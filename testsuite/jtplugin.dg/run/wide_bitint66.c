/* Constants of type _BitInt(66) at and near the limits of the order embedding. */
/* { dg-do run { target x86_64-*-* aarch64-*-* } } */
typedef _BitInt(66) Wide;
#define WIDE_MAX ((Wide)((unsigned _BitInt(66)) - 1 >> 1))
#define WIDE_MIN (-WIDE_MAX - 1)
#include "wide_integers.h"

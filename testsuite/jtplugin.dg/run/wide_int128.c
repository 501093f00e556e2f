/* Constants of type __int128 at and near the limits of the order embedding. */
/* { dg-do run { target x86_64-*-* aarch64-*-* } } */
typedef __int128 Wide;
#define WIDE_MAX ((Wide)((unsigned __int128)-1 >> 1))
#define WIDE_MIN (-WIDE_MAX - 1)
#include "wide_integers.h"

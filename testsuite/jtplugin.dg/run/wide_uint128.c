/* Constants of type unsigned __int128 at and near the limits of the order embedding. */
/* { dg-do run { target x86_64-*-* aarch64-*-* } } */
typedef unsigned __int128 Wide;
#define WIDE_MAX ((Wide) - 1)
#define WIDE_MIN ((Wide)0)
#include "wide_integers.h"

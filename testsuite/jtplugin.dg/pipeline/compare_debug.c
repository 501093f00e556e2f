/* Debug statements change no decision. GCC builds twice and reports a difference as an error. */
/* { dg-do compile } */
/* { dg-options "-O2 -g -fcompare-debug -fplugin-arg-jtplugin-dump=jtplugin" } */
#include "../run/mixed_shapes.h"

/* { dg-final { scan-jtplugin "optimized: jtplugin: thread" } } */

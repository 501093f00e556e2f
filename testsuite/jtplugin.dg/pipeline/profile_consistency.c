/* The counts of a loop remain consistent after its state machine has been threaded. */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-jtplugin-growth=max -fplugin-arg-jtplugin-dump=jtplugin" } */
#include "../run/mixed_shapes.h"

/* { dg-final { scan-jtplugin "optimized: jtplugin: thread" } } */
/* { dg-final { scan-jtplugin-not "inconsistent after" } } */

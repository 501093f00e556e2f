/* With keep-stock-threaders=1, GCC makes the thread that limit=0 denies to the plugin. */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-jtplugin-limit=0 -fplugin-arg-jtplugin-keep-stock-threaders=1" } */
/* { dg-additional-options "-fdump-statistics-stats -fdump-tree-optimized" } */
#include "../calls.h"
#include "repeated_test.h"

REPEATED_TEST(f)

/* { dg-final { scan-tree-dump {(thread\w*|dom) "Jumps threaded"} statistics } } */
/* { dg-final { scan-tree-dump-times {if \(} 1 optimized } } */

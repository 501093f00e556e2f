/* With limit=0 nothing threads: neither GCC's backward threaders nor DOM. */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-jtplugin-limit=0 -fdump-statistics-stats" } */
#include "../calls.h"
#include "repeated_test.h"

REPEATED_TEST(f)

/* { dg-additional-options "-fdump-tree-optimized" } */
/* { dg-final { scan-tree-dump-not {(thread\w*|dom) "Jumps threaded"} statistics } } */
/* { dg-final { scan-tree-dump-times {if \(} 2 optimized } } */

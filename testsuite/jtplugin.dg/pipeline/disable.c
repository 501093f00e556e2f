/* With disable, GCC's own threaders do the work. */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-jtplugin-disable -fdump-statistics-stats" } */
#include "../calls.h"
#include "repeated_test.h"

REPEATED_TEST(f)

/* { dg-final { scan-tree-dump {(thread\w*|dom) "Jumps threaded"} statistics } } */
/* { dg-final { scan-tree-dump-not "jtplugin" statistics } } */

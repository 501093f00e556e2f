/* limit=N counts the threads of the whole file, not of each function. */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-jtplugin-growth=max -fplugin-arg-jtplugin-limit=1" } */
#include "../calls.h"

void first(int flag) { note(flag ? fetch() : 0), flag ? note(1) : note(fetch()); }
void second(int flag) { note(flag ? fetch() : 2), flag ? note(3) : note(fetch()); }

/* { dg-additional-options "-fplugin-arg-jtplugin-dump=jtplugin-details" } */
/* { dg-final { scan-tree-dump-times "optimized: jtplugin: thread" 1 jtplugin? } } */
/* { dg-final { scan-jtplugin "refused: thread limit" } } */

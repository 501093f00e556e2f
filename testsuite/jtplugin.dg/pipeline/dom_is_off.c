/* At -O1 GCC threads in DOM, which still runs but no longer threads. */
/* { dg-do compile } */
/* { dg-options "-O1 -fplugin-arg-jtplugin-limit=0 -fdump-tree-dom-details" } */
#include "../calls.h"
#include "repeated_test.h"

REPEATED_TEST(f)

/* { dg-final { scan-tree-dump-not "Threaded jump|Registering jump thread" dom? } } */

/* One test, run once, does not justify a copy of forty calls. */
/* { dg-do compile } */
/* { dg-options "-O2" } */
#include "../calls.h"

void far(int flag) {
    if (flag)
        note(0);
    TWENTY_CALLS(10);
    TWENTY_CALLS(30);
    if (flag) /* { dg-rejected "too far to be worth a search" } */
        note(1);
}

/* { dg-final { scan-jtplugin-not "optimized: jtplugin: thread" } } */

/* A label's address decides a computed goto, unless it comes from memory. */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-jtplugin-dump=jtplugin" } */
#include "../run/check.h"

OPAQUE void known(int x, void *const *unknown) {
    void *next = x > 9 ? (mark(1), &&big) : x > 0 ? (mark(2), &&small) : *unknown;
    mark(3);
    goto *next;
big:
    mark(4);
small:
    mark(5);
}

OPAQUE void loaded(int x) {
    static void *volatile table[] = {&&big, &&small};
    void *next = x > 9 ? (mark(1), table[0]) : table[1];
    goto *next;
big:
    mark(4);
small:
    mark(5);
}

int main(void) {
    CHECK_TRACE(known(10, 0), 1345);
    CHECK_TRACE(known(1, 0), 235);
    CHECK_TRACE(loaded(10), 145);
    CHECK_TRACE(loaded(1), 5);
}

/* GCC gives a computed goto no line, so the one in `known` is reported at the call before it. */
/* { dg-final { scan-tree-dump-times "computed goto decided" 1 jtplugin? } } */
/* { dg-final { scan-jtplugin {:[89]:\d+: .*computed goto decided} } } */

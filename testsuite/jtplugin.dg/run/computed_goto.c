/* A label's address names the original block, however often that is copied. */
/* { dg-do run } */
#include "check.h"

OPAQUE void interpret(const unsigned char *code) {
    static void *const handlers[] = {&&stop, &&set, &&test, &&again};
    void *last = &&stop;
    int flag = 0;
    goto *handlers[*code++];
set:
    flag = 1;
    last = &&test;
    mark(1);
    goto *handlers[*code++];
test:
    if (flag)
        mark(2);
    else
        mark(3);
    flag = 0;
    goto *handlers[*code++];
again:
    if (last == &&test)
        mark(4);
    goto *last;
stop:
    if (flag)
        mark(5);
}

OPAQUE void chosen(int flag) {
    void *target = &&no;
    if (flag) {
        mark(1);
        target = &&yes;
    }
    mark(2);
    goto *target;
yes:
    mark(3);
no:
    if (flag)
        mark(4);
}

int main(void) {
    CHECK_TRACE(interpret((unsigned char[]){2, 1, 3, 3, 1, 0}), 31424315);
    CHECK_TRACE(interpret((unsigned char[]){3}), 0);
    CHECK_TRACE(chosen(1), 1234);
    CHECK_TRACE(chosen(0), 2);
}

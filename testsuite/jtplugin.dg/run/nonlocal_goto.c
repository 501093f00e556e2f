/* A nested function changes a flag and jumps into its parent. */
/* { dg-do run } */
#include "check.h"

OPAQUE void parent(int flag, int escape) {
    __label__ out;
    int done = 0;
    OPAQUE void child(void) {
        if (escape) {
            done = 2;
            goto out;
        }
    }
    if (flag)
        mark(1);
    child();
    if (flag)
        mark(2);
    done = 1;
out:
    if (done == 1)
        mark(3);
    if (flag)
        mark(4);
}

int main(void) {
    CHECK_TRACE(parent(1, 0), 1234);
    CHECK_TRACE(parent(1, 1), 14);
    CHECK_TRACE(parent(0, 0), 3);
    CHECK_TRACE(parent(0, 1), 0);
}

/* A copy is unprofitable for the path through the cold call, but not for the common path. */
/* { dg-do compile } */
/* { dg-options "-O2" } */
#include "../calls.h"

__attribute__((cold)) void complain(int);

void serve(int flag) {
    while (fetch()) {
        int mode = fetch();
        if (mode)
            note(0);
        if (fetch() < 0)
            complain(flag);
        if (mode) /* { dg-rejected "error block" } */
            note(1);
    }
}

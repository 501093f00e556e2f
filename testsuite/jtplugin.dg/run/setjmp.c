/* setjmp returns a second time, to the one copy of its block, with memory changed. */
/* { dg-do run } */
#include "check.h"
#include <setjmp.h>

static jmp_buf resume;
static void *builtin_resume[5];
static int changed;

OPAQUE void leave(void) {
    changed = 1;
    longjmp(resume, 1);
}
OPAQUE void builtin_leave(void) {
    changed = 1;
    __builtin_longjmp(builtin_resume, 1);
}

#define DEFINE(name, save, jump)                                                                   \
    OPAQUE void name(int flag) {                                                                   \
        if (flag)                                                                                  \
            mark(1);                                                                               \
        changed = 0;                                                                               \
        if (save)                                                                                  \
            mark(2);                                                                               \
        if (flag)                                                                                  \
            mark(3);                                                                               \
        if (!changed)                                                                              \
            jump();                                                                                \
    }

DEFINE(library, setjmp(resume), leave)
DEFINE(builtin, __builtin_setjmp(builtin_resume), builtin_leave)

int main(void) {
    CHECK_TRACE(library(1), 1323);
    CHECK_TRACE(library(0), 2);
    CHECK_TRACE(builtin(1), 1323);
    CHECK_TRACE(builtin(0), 2);
}

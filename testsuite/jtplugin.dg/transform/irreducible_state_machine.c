/* A state machine with two entries is no loop to GCC, whose estimate makes it cold. */
/* { dg-do run } */
#include "../repeat.h"

#define STATE(n) case n: if (*text == (n) - 100) { state = (n) + 1; sum += n; goto next; } goto reset;

[[gnu::noipa]] unsigned scan(const char *text, const char *end, int resumes) {
    unsigned sum = 0, state = 100;
    if (resumes)
        goto reset;
dispatch:
    switch (state) { /* { dg-threaded "switch" } */
        TIMES_10(STATE, 10) TIMES_10(STATE, 11) TIMES_10(STATE, 12)
    }
reset:
    sum *= 3;
    state = 100;
next:
    if (++text < end)
        goto dispatch;
    return sum;
}

int main(void) {
    static const char text[] = {0, 1, 2, 9, 0, 1};
    return scan(text, text + 6, 0) != 303 * 3 + 201 || scan(text, text + 6, 1) != 201;
}

/* { dg-final { scan-tree-dump {switch decided on paths from line \d+; copies [3-9]\d} jtplugin? } } */

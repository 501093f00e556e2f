/* An asm can jump, change its outputs and clobber memory between two tests. */
/* { dg-do run { target i?86-*-* x86_64-*-* } } */
#include "check.h"

OPAQUE void jumps(int flag, int jump) {
    int fell = 0;
    if (flag)
        mark(1);
    asm goto("test %0, %0; jnz %l1" : : "r"(jump) : "cc" : out);
    fell = 1;
    if (flag)
        mark(2);
out:
    if (fell)
        mark(3);
    if (flag)
        mark(4);
}

OPAQUE void output(int x) {
    if (x)
        mark(1);
    asm goto("xor $1, %0; jnz %l[out]" : "+r"(x) : : "cc" : out);
    mark(3);
out:
    if (x)
        mark(2);
}

OPAQUE void memory(int *p) {
    TWO_TESTS(*p, asm volatile("incl (%0)" : : "r"(p) : "memory", "cc"), *p);
}

int main(void) {
    CHECK_TRACE(jumps(1, 0), 1234);
    CHECK_TRACE(jumps(1, 1), 14);
    CHECK_TRACE(jumps(0, 0), 3);
    CHECK_TRACE(jumps(0, 1), 0);
    CHECK_TRACE(output(0), 2);
    CHECK_TRACE(output(1), 13);
    CHECK_TRACE(memory(&(int){0}), 2);
}

/* An unbounded index keeps its range check, and a switch outside a loop keeps its single jump. */
/* { dg-do compile { target x86_64-*-* } } */
/* { dg-options "-O2" } */
#include "../calls.h"
#include "../repeat.h"

#define HANDLER(n) case n: note(n), note(fetch() + n); break;

void dispatch_once(int opcode) {
    switch (opcode) { /* { dg-not-threaded "range check" } */
        TIMES_10(HANDLER, 1) TIMES_10(HANDLER, 2) TIMES_10(HANDLER, 3)
    }
}

/* { dg-final { scan-assembler "jmp\t\\*" } } */
/* { dg-final { scan-assembler-not "(?s)jmp\t\\*.*jmp\t\\*" } } */

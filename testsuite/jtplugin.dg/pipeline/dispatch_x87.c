/* The output template of an x87 instruction pops the register stack only if the instruction has a
   REG_DEAD note, so a copy of the dispatch needs the notes of the original. */
/* { dg-do run { target x86_64-*-* } } */
/* { dg-options "-O2 -fchecking=2" } */
#include "../repeat.h"

#define STEP(sum, n) ((sum) * (n) + ((sum) >> ((n) & 7)) + 1)
#define HANDLER(n) case n: sum = STEP(sum, n); continue;

volatile long double elapsed_time;

[[gnu::noipa]] unsigned interpret(const unsigned char *code) {
    for (unsigned sum = 1;;) {
        elapsed_time += 1;
        switch (*code++) {
        case 0: return sum;
        TIMES_10(HANDLER, 1) TIMES_10(HANDLER, 2)
        }
    }
}

int main(void) {
    unsigned char code[100] = {};
    for (int i = 0; i < 99; i++)
        code[i] = 10 + i % 20;
    interpret(code);
    return elapsed_time != 100;
}

/* An interpreter loses its range check and gets copies of its dispatch. Opcodes without a case
   still reach the default. */
/* { dg-do run } */
/* { dg-options "-O2 -fchecking=2" } */
#include "../repeat.h"

#define STEP(sum, n) ((sum) * (n) + ((sum) >> ((n) & 7)) + 1)
#define HANDLER(n) case n: sum = STEP(sum, n); continue;

[[gnu::noipa]] unsigned interpret(const unsigned char *code) {
    for (unsigned sum = 1;;)
        switch (*code++ & 63) { /* { dg-threaded "range check" } */
        case 0: return sum;
        TIMES_10(HANDLER, 1) TIMES_10(HANDLER, 2) TIMES_10(HANDLER, 3)
        default: sum ^= 0x5555;
        }
}

int main(void) {
    unsigned char code[1000] = {};
    unsigned expected = 1;
    for (unsigned i = 0, length = 0; i < 999; i++) {
        unsigned opcode = i * 37 % 256;
        if (!(opcode & 63))
            continue;
        code[length++] = opcode;
        opcode &= 63;
        expected = 10 <= opcode && opcode < 40 ? STEP(expected, opcode) : expected ^ 0x5555;
    }
    return interpret(code) != expected;
}

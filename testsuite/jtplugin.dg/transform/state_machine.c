/* Each case jumps straight to the next, unless the next state is data. */
/* { dg-do run } */
#include "../run/check.h"

#define CASES(second, third, first)                                                                \
    case 0: mark(1), state = second; break;                                                        \
    case 1: mark(2), state = third; break;                                                         \
    case 2: mark(3), mark(3), state = first; break;                                                \
    case 3: mark(4), mark(5), state = first; break;                                                \
    default: return

OPAQUE void constant(const int *input) {
    for (int state = 0; *input >= 0; input++)
        switch (state) { CASES(*input ? 1 : 3, 2, 0); } /* { dg-threaded "switch" } */
}

OPAQUE void from_data(const int *input, int state) {
    for (; *input >= 0; input++)
        switch (state) { CASES(input[0], input[1], -input[0]); } /* { dg-not-threaded "switch" } */
}

int main(void) {
    CHECK_TRACE(constant((int[]){1, 0, 0, 0, 0, -1}), 1233145);
    CHECK_TRACE(from_data((int[]){1, 0, 3, -1}, 0), 1245);
}

/* Two state variables in nested switches, with case ranges and shared labels. */
/* { dg-do run } */
#include "check.h"

WITH_REFERENCE(unsigned, run, (unsigned input), {
    unsigned h = 0;
    unsigned char outer = 0;
    int inner = 0;
    for (; input; input >>= 2)
        switch (outer) {
        case 0:
            switch (input & 3) {
            case 0:
                inner = -1;
                continue;
            case 1 ... 2:
                outer = 200;
                break;
            default:
                outer = 7;
                inner = 2;
            }
            h += 3;
            break;
        case 5 ... 9:
        case 200:
            switch (inner) {
            case -1:
                h *= 5;
                inner = 0;
                outer += 56;
                break;
            case 0:
                h ^= 21;
                inner = 2;
                break;
            case 2:
                h += outer;
                inner = -1;
                if (input & 1)
                    outer = 0;
                break;
            }
            break;
        default:
            h *= 7;
            outer = 0;
        }
    return h + outer + inner;
})

int main(void) {
    for (unsigned input = 0; input < 20000; input++)
        CHECK_SAME(run, input);
}

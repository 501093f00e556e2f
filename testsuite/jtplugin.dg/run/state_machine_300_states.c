/* A state machine with more states than a byte can number. */
/* { dg-do run } */
#include "check.h"

#define STATES 300
#define ON_ONE(n) (((n)*7 + 3) % STATES)
#define ON_ZERO(n) (((n) + 1) % STATES)
#define ONE(n)                                                                                     \
    case n:                                                                                        \
        h = h * 3 + (n);                                                                           \
        if (bit)                                                                                   \
            state = ON_ONE(n);                                                                     \
        else {                                                                                     \
            h ^= 1;                                                                                \
            state = ON_ZERO(n);                                                                    \
        }                                                                                          \
        break;
#define FIVE(n) ONE(n) ONE(n + 1) ONE(n + 2) ONE(n + 3) ONE(n + 4)
#define TWENTY(n) FIVE(n) FIVE(n + 5) FIVE(n + 10) FIVE(n + 15)
#define HUNDRED(n) TWENTY(n) TWENTY(n + 20) TWENTY(n + 40) TWENTY(n + 60) TWENTY(n + 80)

OPAQUE unsigned run(const unsigned char *bits, int n) {
    unsigned h = 0;
    for (int i = 0, state = 0; i < n; i++) {
        int bit = bits[i];
        switch (state) { HUNDRED(0) HUNDRED(100) HUNDRED(200) }
    }
    return h;
}

int main(void) {
    static unsigned char bits[20000];
    unsigned h = 0, random = 1;
    for (int i = 0, state = 0; i < COUNT(bits); i++) {
        random = random * 1664525 + 1013904223;
        bits[i] = random >> 31;
        h = (h * 3 + state) ^ !bits[i];
        state = bits[i] ? ON_ONE(state) : ON_ZERO(state);
    }
    CHECK(run(bits, COUNT(bits)) == h);
}

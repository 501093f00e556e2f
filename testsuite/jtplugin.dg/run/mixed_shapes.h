/* A flag, a state machine and a tested field, for the tests that are about a compiler option. */
#include "check.h"

struct counter {
    int enabled;
    unsigned sum;
};

WITH_REFERENCE(unsigned, mixed_shapes, (unsigned input, int flag), {
    struct counter counter = {flag & 2, 0};
    if (flag & 1)
        mark(counter.sum = 3);
    for (int state = 0; input; input >>= 1) {
        if (counter.enabled)
            mark(counter.sum += 2);
        switch (state) {
        case 0:
            counter.sum += 1;
            state = input & 1 ? 1 : 2;
            break;
        case 1:
            counter.sum *= 3;
            state = 2;
            break;
        default:
            counter.enabled = !counter.enabled;
            state = 0;
        }
    }
    if (flag & 1)
        mark(counter.sum ^= 5);
    return counter.sum;
})

static void check_mixed_shapes(void) {
    for (unsigned n = 0; n < 1024; n++)
        CHECK_SAME(mixed_shapes, n / 4, n % 4);
}

/* An inner loop's bound must not survive when the outer cycle joins its header. */
/* { dg-do run } */
#include "check.h"

int pair[2];

/* Threading the outer header sends its back edge straight to the inner header. */
WITH_REFERENCE(unsigned, nested, (int iterations), {
    unsigned h = 0;
    int state = 0;
    for (;;) {
        if (state == 0) {
            int i = 0;
            do
                h = h * 3 + pair[i];
            while (++i < 2 && (h & 4));
            if (--iterations > 0)
                continue;
            state = 1;
        } else
            return h;
    }
})

WITH_REFERENCE(unsigned, restarted, (int iterations, int width), {
    unsigned h = 0;
    for (int more = 1; more;) {
        for (int i = 0; i < width; i++) {
            mark(0);
            h = h * 5 + pair[i];
        }
        if (iterations-- > 0)
            h++;
        else
            more = 0;
    }
    return h;
})

int main(void) {
    pair[0] = 3, pair[1] = 4;
    for (int iterations = 0; iterations < 40; iterations++) {
        CHECK_SAME(nested, iterations);
        CHECK_SAME(restarted, iterations, iterations % 3);
    }
}

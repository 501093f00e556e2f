/* A test that is fixed in an inner loop can still change in the outer one. */
/* { dg-do run } */
#include "check.h"

WITH_REFERENCE(unsigned, nest, (int rows, int columns, int fixed, int flipping), {
    unsigned h = 1;
    for (int i = 0; i < rows; i++) {
        for (int j = 0; j < columns; j++) {
            if (fixed)
                mark(h += j);
            else
                h ^= 5;
            if (flipping)
                mark(h *= 3);
            for (int k = 0; k < 2; k++)
                if (i & 1)
                    mark(h += 7);
            if (fixed && h % 7 == 0)
                break;
        }
        flipping = !flipping;
    }
    return h;
})

int main(void) {
    for (int n = 0; n < 100; n++)
        CHECK_SAME(nest, n % 5, n / 5 % 5, n / 25 & 1, n / 50);
}

/* A flag tested in a cycle that has two entries. */
/* { dg-do run } */
#include "check.h"

WITH_REFERENCE(unsigned, tangle, (int n, int side), {
    unsigned h = 1;
    int from_left = 0;
    if (side)
        goto right;
left:
    if (from_left)
        mark(h *= 3);
    from_left = 1;
    if (n-- <= 0)
        return h;
    if (n % 3 == 0)
        goto left;
right:
    if (from_left)
        mark(h += 5);
    else
        h ^= 9;
    from_left = 0;
    if (side && n-- > 4)
        goto right;
    goto left;
})

int main(void) {
    for (int n = 0; n < 24; n++)
        CHECK_SAME(tangle, n / 2, n % 2);
}

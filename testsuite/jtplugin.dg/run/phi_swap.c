/* PHIs that swap or rotate values must be substituted all at once. */
/* { dg-do run } */
#include "check.h"

WITH_REFERENCE(unsigned, swap, (int a, int b, int n), {
    unsigned h = 0;
    if (a < b)
        for (int i = 0; i < n; i++) {
            if (a < b)
                h = h * 3 + 1;
            else
                h ^= 77;
            int t = a;
            a = b;
            b = t;
        }
    return h;
})

OPAQUE void rotate(int n) {
    int a = 1, b = 0, c = 0;
    while (n--) {
        if (a)
            mark(1);
        else if (b)
            mark(2);
        else
            mark(3);
        int t = c;
        c = b;
        b = a;
        a = t;
    }
}

int main(void) {
    for (int n = 0; n < 6; n++) {
        CHECK_SAME(swap, 1, 2, n);
        CHECK_SAME(swap, 2, 1, n);
    }
    CHECK_TRACE(rotate(7), 1231231);
}

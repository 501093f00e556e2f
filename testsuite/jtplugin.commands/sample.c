/* A program with one thread to make, on line 9, and one to reject, on line 17. */
#include "../jtplugin.dg/run/check.h"

int slots[4];

OPAQUE void repeated(int x) {
    if (x > 9)
        mark(1);
    if (x > 9)
        mark(2);
}

OPAQUE void put(unsigned i) {
    if (i >= 4)
        mark(1);
    slots[i] = 1;
    if (i >= 4)
        mark(2);
}

int main(void) {
    for (int i = 0; i < 1000; i++) {
        CHECK_TRACE(repeated(i), i > 9 ? 12 : 0);
        CHECK_TRACE(put(i % 4), 0);
    }
}

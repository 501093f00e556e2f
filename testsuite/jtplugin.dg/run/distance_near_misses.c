/* Like distance_variants.c, but one of the many paths between changes the value. */
/* { dg-do run } */
#include "check.h"

OPAQUE void joins(int flag, unsigned path) {
    if (flag)
        mark(1);
    if (path & 1)
        mark(3);
    if (path & 2)
        mark(4);
    if (path & 4) {
        mark(5);
        if (path & 8)
            flag = 1;
    }
    if (path & 16)
        mark(6);
    if (flag)
        mark(2);
}

OPAQUE void one_case(int flag, int op) {
    if (flag)
        mark(1);
    switch (op) {
    case 0:
        mark(3);
        break;
    case 1:
        flag = !flag; /* fall through */
    case 2:
        mark(4);
        break;
    case 5:
        mark(5);
    }
    if (flag)
        mark(2);
}

OPAQUE void late_iteration(int flag, int n) {
    TWO_TESTS(
        flag,
        for (int i = 0; i < n; i++) if (i == 3) {
            mark(3);
            flag = 1;
        },
        flag);
}

/* The value needs three iterations to arrive. */
OPAQUE void handed_on(int flag, int n) {
    int next = 0, after_next = 0;
    TWO_TESTS(
        flag,
        while (n--) {
            mark(3);
            flag = next;
            next = after_next;
            after_next = 1;
        },
        flag);
}

OPAQUE void stored_in_loop(int *flag, int *v, int n) {
    TWO_TESTS(*flag, while (n--) v[n] = n, *flag);
}

int main(void) {
    int v[3] = {0};
    CHECK_TRACE(joins(0, 13), 352);
    CHECK_TRACE(joins(0, 23), 3456);
    CHECK_TRACE(one_case(0, 1), 42);
    CHECK_TRACE(one_case(0, 2), 4);
    CHECK_TRACE(late_iteration(0, 3), 0);
    CHECK_TRACE(late_iteration(0, 4), 32);
    CHECK_TRACE(handed_on(0, 2), 33);
    CHECK_TRACE(handed_on(0, 3), 3332);
    CHECK_TRACE(stored_in_loop(v + 1, v, 3), 2);
}

/* Two loads through one variable read different locations once it has moved. */
/* { dg-do run } */
#include "check.h"

struct node {
    int key;
    struct node *next;
};

OPAQUE void stepped(const int *p, int step) { TWO_TESTS(*p, if (step) p++, *p); }

OPAQUE void walk(const struct node *n) {
    if (n->key == 0)
        for (; n; n = n->next) {
            if (n->key == 0)
                mark(1);
            else
                mark(2);
        }
}

OPAQUE int cleared_behind(int *v, int n) {
    int i = 0;
    while (i < n) {
        if (v[i] == 0)
            break;
        v[i++] = 0;
    }
    return i;
}

int main(void) {
    int v[] = {0, 1, 2, 0};
    struct node c = {0, 0}, b = {5, &c}, a = {0, &b};
    CHECK_TRACE(stepped(v, 0), 0);
    CHECK_TRACE(stepped(v, 1), 2);
    CHECK_TRACE(stepped(v + 2, 1), 1);
    CHECK_TRACE(walk(&a), 121);
    CHECK(cleared_behind(v + 1, 3) == 2);
}

/* A state kept in a struct can be changed by a callback or through an alias. */
/* { dg-do run } */
#include "check.h"

struct parser {
    int state;
    unsigned sum;
};

OPAQUE void callback(struct parser *p) {
    if (p->sum & 1)
        p->state = 0;
}

WITH_REFERENCE(unsigned, parse, (unsigned input, int aliased), {
    static struct parser parser;
    static int other;
    struct parser *volatile hidden = &parser;
    struct parser *p = hidden;
    int *out = aliased ? &hidden->state : &other;
    *p = (struct parser){0};
    for (; input; input >>= 1)
        switch (p->state) {
        case 0:
            p->sum += 1;
            p->state = input & 1 ? 1 : 2;
            break;
        case 1:
            p->sum *= 3;
            p->state = 2;
            callback(p);
            break;
        case 2:
            p->sum += 5;
            p->state = 3;
            *out = 1;
            break;
        default:
            p->sum ^= 9;
            p->state = 0;
        }
    return p->sum * 4 + p->state;
})

int main(void) {
    for (unsigned input = 0; input < 2000; input++) {
        CHECK_SAME(parse, input, 0);
        CHECK_SAME(parse, input, 1);
    }
}

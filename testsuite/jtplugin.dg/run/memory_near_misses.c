/* Like memory_variants.c, but something does change the tested location. */
/* { dg-do run } */
#include "check.h"

struct record {
    int tag;
    unsigned low : 3;
    signed high : 3;
    char name[4];
};
static int global;
static const unsigned char widths[4] = {1, 2, 0, 4};

OPAQUE void set_global(void) { global = 1; }

OPAQUE void other_value(int *p, int *q) { TWO_TESTS(*p, *q = 1, *p); }
OPAQUE void one_byte(int *p, char *q) { TWO_TESTS(*p != 1, q[1] = 1, *p != 1); }
OPAQUE void called(void) { TWO_TESTS(global, set_global(), global); }
OPAQUE void copied(struct record *r, const struct record *from) {
    TWO_TESTS(r->tag, *r = *from, r->tag);
}
OPAQUE void filled(struct record *r) {
    TWO_TESTS(r->tag != 1, __builtin_memset(r, 1, sizeof *r), r->tag != 1);
}
OPAQUE void short_fill(struct record *r) {
    TWO_TESTS(!r->name[3], __builtin_memset(r->name, 0, 3), r->name[3]);
}
OPAQUE void some_fill(char *p, unsigned n) { TWO_TESTS(!p[2], __builtin_memset(p, 0, n), p[2]); }
OPAQUE void truncated(struct record *r, int x) { TWO_TESTS(x < 4, r->high = x, r->high < 4); }
OPAQUE void neighbour(struct record *r) { TWO_TESTS(r->low, , r->high); }
OPAQUE void indexed(int *v, int i) { TWO_TESTS(v[1], v[i] = 1, v[1]); }
OPAQUE void table(unsigned i) { TWO_TESTS(i > 2, , widths[i & 3] == 0); }

int main(void) {
    int word = 0, v[2] = {0};
    char text[] = "abc";
    CHECK_TRACE(other_value(&word, &word), 2);
    CHECK_TRACE(one_byte(&word, (char *)&word), 2);
    CHECK_TRACE(called(), 2);
    CHECK_TRACE(copied(&(struct record){0}, &(struct record){1}), 2);
    CHECK_TRACE(filled(&(struct record){1}), 2);
    CHECK_TRACE(short_fill(&(struct record){.name = {1, 1, 1, 1}}), 2);
    CHECK_TRACE(some_fill(text, 2), 2);
    CHECK_TRACE(truncated(&(struct record){0}, 4), 2);
    CHECK_TRACE(neighbour(&(struct record){.high = 1}), 2);
    CHECK_TRACE(indexed(v, 1), 2);
    CHECK_TRACE(table(2), 2);
}

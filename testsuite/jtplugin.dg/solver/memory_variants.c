/* An earlier load, a store, a copy or a constant table decides a test of memory. */
/* { dg-do compile } */
#include "variants.h"

struct record {
    short tag;
    unsigned low : 3;
    signed high : 4;
    long size;
};
static const short steps[6] = {0, 0, 0, -4, 9, 2};

void other_type(const long *p, float *q) { ONLY_IF(*p > 5, *q = 1, *p > 9); }
void other_field(struct record *r) { ONLY_IF(r->tag != 2, r->size++, r->tag == 3); }
void other_element(int *v) { ONLY_IF(v[2] < 0, v[3] = -1, v[2] < 0); }
void other_bit_field(struct record *r) { ONLY_IF(r->high < 0, r->low = 5, r->high == -2); }
void same_value(unsigned char *p, unsigned char *q) { ONLY_IF(*p != 7, *q = 7, *p != 7); }
void copied(struct record *__restrict to, const struct record *from) {
    ONLY_IF(from->tag, *to = *from, to->tag > 0);
}
void table(unsigned row) { ONLY_IF(row > 2, note(0), steps[row]); }

void stored(struct record *r, int open, float *progress) {
    ACQUIRE_IF(open);
    if (!open)
        r->size = 64;
    *progress = 0;
    RELEASE_IF(r->size < 0);
}

void cleared(struct record *r, int reuse) {
    ACQUIRE_IF(reuse);
    if (!reuse)
        __builtin_memset(r, 0, sizeof *r);
    r->size = 1;
    RELEASE_IF(r->high == 1);
}

/* { dg-final { scan-assembler-not "link_error" } } */

/* Each arm copies in a record whose kind it has just checked. */
/* { dg-do compile } */
extern void link_error(void);

struct rec {
    int kind;
    int data[15];
};
void load(struct rec *restrict out, const struct rec *a, const struct rec *b) {
    if (a->kind == 2)
        *out = *a;
    else if (b->kind == 3) {
        *out = *b;
        out->data[1] = 1;
    } else
        return;
    out->data[0] = 0;
    if (out->kind == 0)
        link_error();
}

/* { dg-final { scan-assembler-not "link_error" } } */

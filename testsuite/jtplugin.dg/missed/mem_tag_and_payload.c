/* The arm that stores tag 1 also stores a non-zero length. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);
extern int fetch(void);

struct item {
    int tag;
    unsigned len;
    long stamp;
};
void fill(struct item *it, int n) {
    if (n > 0) {
        note(n);
        it->tag = 1;
        it->len = n;
    } else {
        fetch();
        it->tag = 0;
        it->len = 0;
    }
    it->stamp = 7;
    if (it->tag == 1) {
        if (it->len == 0)
            link_error();
        note(2);
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */

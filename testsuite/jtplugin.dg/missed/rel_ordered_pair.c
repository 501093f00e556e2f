/* After the conditional exchange, lo <= hi on both paths. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);

void sort_pair(int lo, int hi) {
    if (lo > hi) {
        int t = lo;
        lo = hi;
        hi = t;
        note(1);
    }
    note(lo);
    if (lo > hi)
        link_error();
    note(hi);
}

/* { dg-final { scan-assembler-not "link_error" } } */

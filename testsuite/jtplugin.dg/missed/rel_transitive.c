/* One arm has i < n directly; the other has i < mid and mid <= n. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);
extern int fetch(void);

void lookup(int i, int mid, int n, int front) {
    if (front) {
        if (i >= mid)
            return;
        note(1);
        if (mid > n)
            return;
    } else {
        fetch();
        if (i >= n)
            return;
    }
    note(i);
    if (i >= n)
        link_error();
}

/* { dg-final { scan-assembler-not "link_error" } } */

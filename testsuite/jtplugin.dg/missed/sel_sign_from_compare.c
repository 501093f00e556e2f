/* The result of (a > b) - (a < b) is zero only when a == b. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);
extern void *grab(void);
extern void drop(void *);

void merge(int a, int b) {
    void *slot = 0;
    if (a != b) {
        slot = grab();
        if (!slot)
            return;
    }
    int sign = (a > b) - (a < b);
    note(sign);
    if (sign < 0) {
        if (!slot)
            link_error();
        drop(slot);
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */

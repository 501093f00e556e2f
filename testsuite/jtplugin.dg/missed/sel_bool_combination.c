/* If neither a nor b is set, their conjunction with c is not set. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);
extern void *grab(void);
extern void drop(void *);

void gate(int a, int b, int c) {
    _Bool hot = a > 10, cold = b < 0;
    void *fan = 0;
    if (hot | cold) {
        fan = grab();
        if (!fan)
            return;
    }
    note(0);
    if (hot & (c != 0)) {
        if (!fan)
            link_error();
        drop(fan);
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */

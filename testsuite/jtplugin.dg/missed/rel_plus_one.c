/* If len + 1 < cap in a type that cannot wrap, then len >= cap is false. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);
extern void *grab(void);
extern void drop(void *);

void push(unsigned len, unsigned cap) {
    void *bigger = 0;
    if (len + 1ull >= cap) {
        bigger = grab();
        if (!bigger)
            return;
    }
    note(0);
    if (len >= cap) {
        if (!bigger)
            link_error();
        drop(bigger);
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */

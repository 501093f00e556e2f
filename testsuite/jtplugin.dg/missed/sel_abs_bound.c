/* A delta between -8 and 8 has an absolute value of at most 8. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);
extern void *grab(void);
extern void drop(void *);

void move(short delta) {
    void *far = 0;
    if (delta < -8 || delta > 8) {
        far = grab();
        if (!far)
            return;
    }
    note(0);
    if (__builtin_abs(delta) > 64) {
        if (!far)
            link_error();
        drop(far);
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */

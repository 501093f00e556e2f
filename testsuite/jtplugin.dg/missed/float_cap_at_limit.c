/* x > limit was false, or x has been set to limit. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);

double cap(double x, double limit) {
    if (x > limit) {
        note(1);
        x = limit;
    }
    note(2);
    if (x > limit)
        link_error();
    return x;
}

/* { dg-final { scan-assembler-not "link_error" } } */

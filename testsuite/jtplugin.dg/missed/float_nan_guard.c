/* If x >= 0.0 was true, x is not a NaN. */
/* { dg-do compile } */
extern void link_error(void);
extern void *grab(void);
extern void drop(void *);
extern void show(double);

void root(double x) {
    void *error = 0;
    if (!(x >= 0.0)) {
        error = grab();
        if (!error)
            return;
    }
    show(x);
    if (__builtin_isnan(x)) {
        if (!error)
            link_error();
        drop(error);
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */

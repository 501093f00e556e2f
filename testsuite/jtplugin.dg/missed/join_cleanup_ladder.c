/* The stage reached says which of the three resources are non-null. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);
extern int fetch(void);
extern void *grab(void);
extern void drop(void *);

int start(void) {
    void *a = 0, *b = 0, *c = 0;
    int stage = 0;
    if (!(a = grab()))
        goto out;
    stage = 1;
    if (!(b = grab()))
        goto out;
    stage = 2;
    if (!(c = grab()))
        goto out;
    stage = 3;
out:
    if (fetch())
        note(stage);
    if (stage >= 3) {
        if (!c)
            link_error();
        drop(c);
    }
    if (stage >= 2) {
        if (!b)
            link_error();
        drop(b);
    }
    if (stage >= 1) {
        if (!a)
            link_error();
        drop(a);
    }
    return stage;
}

/* { dg-final { scan-assembler-not "link_error" } } */

/* The buffer is null only when used < limit, which rules out used >= limit. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);
extern void *grab(void);
extern void drop(void *);

void append(int used, int limit) {
    void *spill = 0;
    if (!(used < limit)) {
        spill = grab();
        if (!spill)
            return;
    }
    note(used);
    if (used > limit) {
        if (!spill)
            link_error();
        drop(spill);
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */

/* Setting bit 0 in between does not change bit 3. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);
extern void *grab(void);
extern void drop(void *);

void update(unsigned flags) {
    void *buf = 0;
    if (flags & 8) {
        buf = grab();
        if (!buf)
            return;
    }
    flags |= 1;
    note(flags & 255);
    if (flags & 8) {
        if (!buf)
            link_error();
        drop(buf);
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */

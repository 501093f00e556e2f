/* A mode with bit 15 clear cannot have the type field 0xa000. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);
extern void *grab(void);
extern void drop(void *);

void inspect(unsigned mode) {
    void *buf = 0;
    if (mode & 0x8000) {
        buf = grab();
        if (!buf)
            return;
    }
    note(0);
    if ((mode & 0xf000) == 0xa000) {
        if (!buf)
            link_error();
        drop(buf);
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */

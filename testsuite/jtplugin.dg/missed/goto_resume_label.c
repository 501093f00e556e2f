/* The computed jump goes to with_buffer only on the path that has a buffer. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);
extern void *grab(void);
extern void drop(void *);

void resume(int big) {
    void *next = &&plain, *buf = 0;
    if (big) {
        buf = grab();
        if (!buf)
            return;
        next = &&with_buffer;
    }
    note(0);
    goto *next;
with_buffer:
    if (!buf)
        link_error();
    drop(buf);
plain:
    note(1);
}

/* { dg-final { scan-assembler-not "link_error" } } */

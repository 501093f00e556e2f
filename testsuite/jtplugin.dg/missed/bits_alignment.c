/* An address that is a multiple of 16 is a multiple of 4. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);
extern void *grab(void);
extern void drop(void *);

void copy_in(unsigned long addr) {
    void *bounce = 0;
    if (addr % 16 != 0) {
        bounce = grab();
        if (!bounce)
            return;
    }
    note(0);
    if (addr % 4 != 0) {
        if (!bounce)
            link_error();
        drop(bounce);
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */

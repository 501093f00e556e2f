/* The pointer differs from the local array only on the path where n > 64. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);
extern void *grab(void);
extern void drop(void *);

void scratch(unsigned n) {
    char local[64], *p = local;
    if (n > sizeof local) {
        p = grab();
        if (!p)
            return;
    }
    drop(p);
    if (p != local) {
        if (n <= sizeof local)
            link_error();
        note(1);
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */

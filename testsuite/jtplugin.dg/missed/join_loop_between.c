/* The same flag is tested on both sides of a small loop. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);
extern void *grab(void);
extern void drop(void *);

unsigned digest(const unsigned *w, unsigned h, int locked, unsigned n) {
    void *lock = 0;
    if (locked) {
        lock = grab();
        if (!lock)
            return 0;
    }
    for (unsigned i = 0; i < n; i++)
        h = h * 31 + w[i];
    note(h & 255);
    if (locked) {
        if (!lock)
            link_error();
        drop(lock);
    }
    return h;
}

/* { dg-final { scan-assembler-not "link_error" } } */

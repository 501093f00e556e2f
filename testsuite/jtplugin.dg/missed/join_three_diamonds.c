/* The same flag is tested on both sides of three unrelated conditionals. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);
extern int fetch(void);
extern void *grab(void);
extern void drop(void *);

unsigned digest(const unsigned *w, unsigned h, int locked) {
    void *lock = 0;
    if (locked) {
        lock = grab();
        if (!lock)
            return 0;
    }
    if (w[0] & 1)
        note(1);
    else
        h += fetch();
    if (w[1] > 9)
        note(2);
    if (w[2] == h)
        h ^= fetch();
    note(h & 255);
    if (locked) {
        if (!lock)
            link_error();
        drop(lock);
    }
    return h;
}

/* { dg-final { scan-assembler-not "link_error" } } */

/* The same flag is tested before and after about 20 operations. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);
extern void *grab(void);
extern void drop(void *);

unsigned digest(const unsigned *w, unsigned h, int locked) {
    void *lock = 0;
    if (locked) {
        lock = grab();
        if (!lock)
            return 0;
    }
    h = (h ^ (h >> 7)) * 40503u + w[0];
    h = (h ^ (h >> 8)) * 42609u + w[1];
    h = (h ^ (h >> 9)) * 44715u + w[2];
    h = (h ^ (h >> 10)) * 46821u + w[3];
    note(h & 255);
    if (locked) {
        if (!lock)
            link_error();
        drop(lock);
    }
    return h;
}

/* { dg-final { scan-assembler-not "link_error" } } */

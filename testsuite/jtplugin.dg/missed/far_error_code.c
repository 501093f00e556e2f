/* The status is zero only on the path that got a buffer; about 25 operations lie in between. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);
extern int fetch(void);
extern void *grab(void);
extern void drop(void *);

static inline int acquire(void **out) {
    if (fetch() < 0)
        return -5;
    *out = grab();
    return *out ? 0 : -12;
}
int submit(const unsigned *w, unsigned h) {
    void *buf = 0;
    int err = acquire(&buf);
    h = (h ^ (h >> 7)) * 40503u + w[0];
    h = (h ^ (h >> 8)) * 42609u + w[1];
    h = (h ^ (h >> 9)) * 44715u + w[2];
    h = (h ^ (h >> 10)) * 46821u + w[3];
    h = (h ^ (h >> 11)) * 48927u + w[4];
    note(h & 255);
    if (err)
        return err;
    if (!buf)
        link_error();
    drop(buf);
    return 0;
}

/* { dg-final { scan-assembler-not "link_error" } } */

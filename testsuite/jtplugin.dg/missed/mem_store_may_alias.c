/* The store in between may hit the same word, but it writes the value the word already has on
   that path. */
/* { dg-do compile } */
extern void link_error(void);
extern void *grab(void);
extern void drop(void *);

void retire(int *busy, int *other) {
    void *w = 0;
    if (*busy) {
        w = grab();
        if (!w)
            return;
    }
    *other = 0;
    if (*busy) {
        if (!w)
            link_error();
        drop(w);
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */

/* On the path without the call, nothing writes the mode field between its two loads. */
/* { dg-do compile } */
extern void link_error(void);
extern void *grab(void);
extern void drop(void *);

struct sink {
    int mode;
    unsigned sent;
};
void flush(struct sink *s, unsigned n) {
    void *tmp = 0;
    if (s->mode > 1) {
        tmp = grab();
        if (!tmp)
            return;
    }
    s->sent += n;
    if (s->mode == 3) {
        if (!tmp)
            link_error();
        drop(tmp);
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */

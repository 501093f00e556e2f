/* The owned bit-field is set only on the arm that has a non-null buffer. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);
extern void *grab(void);
extern void drop(void *);

struct slot {
    unsigned owned : 1, dirty : 1, level : 6;
};
void attach(struct slot *s, int copy) {
    void *buf = 0;
    if (copy) {
        buf = grab();
        if (!buf)
            return;
        s->owned = 1;
    } else {
        note(0);
        s->owned = 0;
    }
    s->level = 3;
    if (s->owned && !s->dirty) {
        if (!buf)
            link_error();
        drop(buf);
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */

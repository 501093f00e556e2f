/* prev is null only on the first iteration, when i is 0. */
/* { dg-do compile } */
extern void link_error(void);
extern void *grab(void);
extern void drop(void *);

void chain(int n) {
    void *prev = 0;
    for (int i = 0; i < n; i++) {
        void *cur = grab();
        if (!cur)
            return;
        if (i > 0) {
            if (!prev)
                link_error();
            drop(prev);
        }
        prev = cur;
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */

/* A gap of at least 4 or at least 2 bytes means the two pointers differ. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);
extern int fetch(void);

int decode(const char *p, const char *end, int wide) {
    if (wide) {
        if (end - p < 4)
            return -1;
        note(4);
    } else {
        if (end - p < 2)
            return -1;
        fetch();
    }
    note(0);
    if (p == end)
        link_error();
    return *p;
}

/* { dg-final { scan-assembler-not "link_error" } } */

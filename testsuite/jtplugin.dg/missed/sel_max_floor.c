/* Each arm takes a maximum with the same floor, so the result is not below it. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);
extern int fetch(void);

static inline int larger(int a, int b) { return a > b ? a : b; }
int budget(int asked, int floor, int poll) {
    int b;
    if (poll)
        b = larger(fetch(), floor);
    else {
        note(1);
        b = larger(asked, floor);
    }
    note(b);
    if (b < floor)
        link_error();
    return b;
}

/* { dg-final { scan-assembler-not "link_error" } } */

/* i < n on 32-bit values on both paths carries over to their 64-bit copies. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);
extern int fetch(void);

extern unsigned long long seen_index, seen_count;
unsigned long long seen_index, seen_count;
void visit(unsigned i, unsigned n, int again) {
    if (again) {
        i = fetch();
        if (i >= n)
            return;
    } else {
        if (i >= n)
            return;
        note(1);
    }
    unsigned long long wi = i, wn = n;
    seen_index = wi;
    seen_count = wn;
    if (wi + 1 > wn)
        link_error();
}

/* { dg-final { scan-assembler-not "link_error" } } */

/* An unsigned sum that did not overflow, or was saturated, is at least its first operand. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);

unsigned total(unsigned base, unsigned extra) {
    unsigned sum;
    if (__builtin_add_overflow(base, extra, &sum)) {
        note(1);
        sum = ~0u;
    }
    note(2);
    if (sum < base)
        link_error();
    return sum;
}

/* { dg-final { scan-assembler-not "link_error" } } */

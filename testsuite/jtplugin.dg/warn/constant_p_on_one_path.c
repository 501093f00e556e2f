/* count is the constant 0 on one path only, so it is no compile-time constant. */
/* { dg-do compile } */
/* { dg-options "-O2 -Wattribute-warning" } */
extern void zero_size(void) __attribute__((warning("constant zero size")));
extern int fetch(void);
extern void note(int);
int order;
void setup(int have) {
    unsigned count = 0;
    if (have)
        count = fetch();
    if (__builtin_constant_p(count) && count == 0)
        zero_size();
    order = count;
    if (have)
        note(1);
}

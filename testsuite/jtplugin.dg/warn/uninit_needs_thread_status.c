/* value is set exactly when the status is not negative. */
/* { dg-do compile } */
/* { dg-options "-O2 -Wmaybe-uninitialized" } */
extern int fetch(void);
extern void note(int);
static inline int read_value(int *out) {
    int r = fetch();
    if (r < 0)
        return r;
    if (r > 999)
        return -22;
    *out = fetch();
    return 0;
}
void use(void) {
    int value, err = read_value(&value);
    note(err);
    if (err >= 0)
        note(value);
}

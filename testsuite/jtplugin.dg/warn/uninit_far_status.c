/* value is set exactly when the status is not negative; several calls lie before the use. */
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
    note(fetch() ^ 1);
    note(fetch() ^ 2);
    note(fetch() ^ 3);
    note(fetch() ^ 4);
    note(fetch() ^ 5);
    note(fetch() ^ 6);
    if (err >= 0)
        note(value);
}

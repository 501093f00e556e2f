/* code is set above 1.0 and read above 2.5. */
/* { dg-do compile } */
/* { dg-options "-O2 -Wmaybe-uninitialized" } */
extern int fetch(void);
extern void note(int);
void use(double level) {
    int code;
    if (level > 1.0)
        code = fetch();
    note(0);
    if (level > 2.5)
        note(code);
}

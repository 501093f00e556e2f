/* ready is set only together with name, so the marked call must disappear, at -O1 too. */
/* { dg-do compile } */
/* { dg-options "-O1 -Wattribute-warning" } */
extern void unnamed(void) __attribute__((warning("ready without a name"), noreturn));
extern void note(int);
void start(int level) {
    int ready = 0;
    const char *name = 0;
    if (level > 3) {
        note(0);
        ready = 1;
        name = "verbose";
    }
    note(1);
    if (ready && !name)
        unnamed();
}

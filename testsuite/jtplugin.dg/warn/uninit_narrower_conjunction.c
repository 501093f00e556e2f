/* The value is used under a conjunction that implies the one under which it is set. */
/* { dg-do compile } */
/* { dg-options "-O2 -Wmaybe-uninitialized" } */
extern void note(int), left(void), right(void);

void use(int depth, int kind, int expected, int size) {
    int value;
    if (depth < 40 && kind == expected && size < 100)
        value = size;
    if (kind)
        left();
    else
        right();
    if (depth < 30 && kind == expected && size < 64)
        note(value);
}

/* Each misuse of the attribute or the pragma is diagnosed. */
/* { dg-do compile } */
#define EFFORT(...) __attribute__((jtplugin_effort(__VA_ARGS__)))

EFFORT("max") int variable; /* { dg-warning "only applies to functions" } */

EFFORT("max") void redeclared(void);
EFFORT("max") void redeclared(void);
EFFORT("stock") void redeclared(void); /* { dg-warning "already has the level 'max'" } */
EFFORT("high") EFFORT("max") void repeated(void); /* { dg-warning "already has the level" } */

void with_argument(int x) {
#pragma jtplugin thread fully /* { dg-warning "junk at end" } */
    while (x--)
        redeclared();
}

/* The attribute overrides the argument effort=. */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-jtplugin-effort=stock" } */
#include "probes.h"

OPAQUE void plain(int x) { CHEAP_TEST(x); }                    /* { dg-not-threaded "if" } */
OPAQUE EFFORT("default") void marked(int x) { CHEAP_TEST(x); } /* { dg-threaded "if" } */

int main(void) { CHECK_CHEAP(plain), CHECK_CHEAP(marked); }

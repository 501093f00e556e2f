/* The attribute sets the level of its own function and of no other. */
/* { dg-do run } */
#include "probes.h"

#if !__has_attribute(jtplugin_effort)
#error "__has_attribute does not know jtplugin_effort"
#endif

OPAQUE EFFORT("stock") void stock(int x) { CHEAP_TEST(x); } /* { dg-not-threaded "if" } */
OPAQUE void after_stock(int x) { CHEAP_TEST(x); }           /* { dg-threaded "if" } */
OPAQUE EFFORT("high") void high(int x) { CHEAP_TEST(x); }   /* { dg-threaded "if" } */

OPAQUE EFFORT("max") void max(int x, int flag) { COSTLY_TEST(x, flag); } /* { dg-threaded "if" } */
OPAQUE void after_max(int x, int flag) { COSTLY_TEST(x, flag); } /* { dg-not-threaded "if" } */

[[gnu::jtplugin_effort("MAX")]] void declared(int x, int flag);
OPAQUE void declared(int x, int flag) { COSTLY_TEST(x, flag); } /* { dg-threaded "if" } */

/* The clone that constant propagation makes keeps the level. */
[[gnu::noinline]] EFFORT("stock") static void cloned(int x, int unused) {
    CHEAP_TEST(x); /* { dg-not-threaded "if" } */
}

OPAQUE void call_clone(int x) { cloned(x, 0); }

int main(void) {
    CHECK_CHEAP(stock), CHECK_CHEAP(after_stock), CHECK_CHEAP(high), CHECK_CHEAP(call_clone);
    CHECK_COSTLY(max), CHECK_COSTLY(after_max), CHECK_COSTLY(declared);
}

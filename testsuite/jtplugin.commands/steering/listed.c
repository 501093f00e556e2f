/* The functions that functions-v1.txt names, and some that it does not. */
#include "../../jtplugin.dg/steering/probes.h"

OPAQUE void listed_stock(int x) { CHEAP_TEST(x); }
OPAQUE void listed_stock_suffix(int x) { CHEAP_TEST(x); }
OPAQUE void listed_high(int x) { CHEAP_TEST(x); }
OPAQUE void listed_max(int x, int flag) { COSTLY_TEST(x, flag); }
OPAQUE void unlisted(int x, int flag) { COSTLY_TEST(x, flag); }
OPAQUE EFFORT("stock") void marked_stock(int x) { CHEAP_TEST(x); }
OPAQUE EFFORT("max") void marked_max(int x, int flag) { COSTLY_TEST(x, flag); }
[[gnu::noinline]] static void cloned(int x, int unused) { CHEAP_TEST(x); }
OPAQUE void call_clone(int x) { cloned(x, 0); }

int main(void) {
    CHECK_CHEAP(listed_stock), CHECK_CHEAP(listed_stock_suffix), CHECK_CHEAP(listed_high);
    CHECK_CHEAP(marked_stock), CHECK_CHEAP(call_clone);
    CHECK_COSTLY(listed_max), CHECK_COSTLY(unlisted), CHECK_COSTLY(marked_max);
}

// The attribute on templates, members and lambdas.
// { dg-do run }
#include "probes.h"

template <class T> OPAQUE EFFORT("max") void generic(T x, T flag) {
    COSTLY_TEST(x, flag); // { dg-threaded "if" }
}

template <class T> struct Holder {
    OPAQUE EFFORT("stock") static void stock(T x) { CHEAP_TEST(x); } // { dg-not-threaded "if" }
    OPAQUE static void plain(T x) { CHEAP_TEST(x); }                 // { dg-threaded "if" }
};

struct Constructed {
    [[gnu::noipa, gnu::jtplugin_effort("max")]] Constructed(int x, int flag) {
        COSTLY_TEST(x, flag); // { dg-threaded "if" }
    }
};

int main() {
    auto marked = [](int x, int flag) OPAQUE EFFORT("max") {
        COSTLY_TEST(x, flag); // { dg-threaded "if" }
    };
    auto standard = [] [[gnu::noipa, gnu::jtplugin_effort("stock")]] (auto x) {
        CHEAP_TEST(x); // { dg-not-threaded "if" }
    };
    auto plain = [](int x, int flag) OPAQUE { COSTLY_TEST(x, flag); }; // { dg-not-threaded "if" }
    CHECK_COSTLY(generic<int>), CHECK_COSTLY(generic<long>), CHECK_COSTLY(Constructed);
    CHECK_CHEAP(Holder<int>::stock), CHECK_CHEAP(Holder<int>::plain);
    CHECK_COSTLY(marked), CHECK_CHEAP(standard), CHECK_COSTLY(plain);
}

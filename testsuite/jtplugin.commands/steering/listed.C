// Functions that a list names by their mangled names.
#include "../../jtplugin.dg/steering/probes.h"

OPAQUE void overloaded(int x, int flag) { COSTLY_TEST(x, flag); }
OPAQUE void overloaded(long x, long flag) { COSTLY_TEST(x, flag); }
template <class T> OPAQUE void generic(T x, T flag) { COSTLY_TEST(x, flag); }

struct Constructed {
    OPAQUE Constructed(int x, int flag);
};
Constructed::Constructed(int x, int flag) { COSTLY_TEST(x, flag); }

int main() {
    auto lambda = [](int x, int flag) OPAQUE { COSTLY_TEST(x, flag); };
    CHECK_COSTLY(overloaded), CHECK_COSTLY(generic<int>), CHECK_COSTLY(generic<long>);
    CHECK_COSTLY(Constructed), CHECK_COSTLY(lambda);
    CHECK_COUNT(overloaded(1L, 0L), 7);
}

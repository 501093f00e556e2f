/* The initializer of a weak constant is not its value if another unit overrides it. */
#ifdef OVERRIDE
const int weak_table[2] = {2, 1};
#else
#include "../jtplugin.dg/run/check.h"

__attribute__((weak)) const int weak_table[2] = {1, 2};
static const int local_table[2] = {1, 2};

OPAQUE void load_through_phi(int is_weak) {
    const int *table = local_table;
    if (is_weak)
        mark(1), table = weak_table;
    if (*table == 1)
        mark(2);
}

OPAQUE void index_by_phi(int is_second) {
    int index = 0;
    if (is_second)
        mark(1), index = 1;
    if (weak_table[index] == 1)
        mark(2);
}

int main(void) {
    CHECK_TRACE(load_through_phi(0), 2);
    CHECK_TRACE(load_through_phi(1), 1);
    CHECK_TRACE(index_by_phi(0), 0);
    CHECK_TRACE(index_by_phi(1), 12);
}
#endif

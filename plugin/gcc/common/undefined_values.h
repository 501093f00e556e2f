// The SSA names of the current function that may hold an uninitialized value.
#ifndef JT_UNDEFINED_VALUES_H
#define JT_UNDEFINED_VALUES_H

#include "gcc/common/gcc_headers.h"

class UndefinedValues {
  public:
    // First the uninitialized values, and then the PHI results that they reach. The order within
    // each part is that of a hash table, so no result may depend on it.
    auto_vec<tree> names;

    UndefinedValues();

    bool contains(tree value) const {
        return TREE_CODE(value) == SSA_NAME && bitmap_bit_p(versions, int(SSA_NAME_VERSION(value)));
    }

  private:
    mutable auto_bitmap versions; // it has no const conversion

    void add(tree name);
};

#endif

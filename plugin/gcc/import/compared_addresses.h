// The constant addresses with which the current function compares its pointers for equality. Where
// such a comparison is true, GCC replaces the pointer with the address.
#ifndef JT_COMPARED_ADDRESSES_H
#define JT_COMPARED_ADDRESSES_H

#include "gcc/common/gcc_headers.h"

struct ComparedAddress {
    tree pointer, address;

    // Whether the byte at OFFSET from ADDRESS is outside the object.
    [[nodiscard]] bool is_out_of_bounds(HOST_WIDE_INT offset) const;
};

class ComparedAddresses {
  public:
    // Reads the function on the first call.
    [[nodiscard]] std::span<const ComparedAddress> find_addresses(tree pointer);

  private:
    auto_vec<ComparedAddress> comparisons; // sorted by the version of the pointer
    bool is_collected = false;

    void collect_comparisons();
};

#endif

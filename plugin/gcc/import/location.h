// Memory locations: where a reference points, and a table that gives equal references one Location.
#ifndef JT_LOCATION_H
#define JT_LOCATION_H

#include "gcc/common/cfg_map.h"

// A range of bits at a constant offset from a declaration or from the target of a pointer.
struct Extent {
    tree base; // the declaration or the SSA name; null if the reference has no such form
    HOST_WIDE_INT offset, size;

    [[nodiscard]] bool contains(const Extent &other) const {
        return base && base == other.base && offset <= other.offset &&
               other.offset + other.size <= offset + size;
    }

    [[nodiscard]] bool equals(const Extent &other) const {
        return contains(other) && other.contains(*this);
    }
};

[[nodiscard]] Extent get_extent(ao_ref *reference);

// A reference together with its aliasing rules.
struct Location {
    ao_ref reference;
    Extent extent;
    uint32_t id;
    uint32_t storage_id; // shared by the locations of the same bits and encoding
    unsigned width;
    bool has_single_name;  // its address uses exactly one SSA name
    BlockId address_block; // the last block that defines a name in its address
    Location *next_in_bucket;

    [[nodiscard]] tree get_type() const { return TREE_TYPE(reference.ref); }
};

class LocationTable {
  public:
    LocationTable(const Graph &graph, const CfgMap &map) : graph(graph), map(map) {}

    // Both return null for a reference that is not modeled.
    Location *find_or_add(tree reference);
    // LOCATION, whose only SSA name is its base pointer, with POINTER as the base instead.
    Location *replace_pointer(const Location &location, tree pointer);

  private:
    const Graph &graph;
    const CfgMap &map;
    Location **buckets = nullptr; // one per block
    uint32_t count = 0;
};

#endif

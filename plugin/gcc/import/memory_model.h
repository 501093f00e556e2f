// Translates a load to an ordinary value. GCC's alias oracle leads back through the virtual
// operands to a stored value, an earlier load, a PHI for the location, or an opaque value.
#ifndef JT_MEMORY_MODEL_H
#define JT_MEMORY_MODEL_H

#include "gcc/import/location.h"
#include "gcc/import/values.h"

class MemoryModel final : public LoadTranslator {
  public:
    explicit MemoryModel(ValueTranslator &values);

    const Term *translate_load(gassign *load, int depth) override;
    const Term *translate_phi_argument(uint32_t memory_phi, unsigned position) override;

  private:
    // The terms for one location or storage in one memory state.
    struct CachedValue {
        const Term *opaque, *phi;
        const Term *loaded; // the result of a load, valid in the blocks that it dominates
    };

    // PHI merges either memory states or addresses. STATE is that at the start of its block.
    struct MemoryPhi {
        gphi *phi;
        Location *location;
        tree state;
    };

    ValueTranslator &values;
    Graph &graph;
    const CfgMap &map;
    TermTable *const terms;
    LocationTable locations;
    std::optional<hash_map<int_hash<uint64_t, 0, 1>, CachedValue>> cache;
    VECTOR(MemoryPhi) memory_phis = {};
    int remaining_alias_queries;

    // memory_model.cc
    // Returns the value of LOCATION in the memory state STATE, for use in USE_BLOCK.
    const Term *read_location(Location *location, tree state, BlockId use_block, int depth);
    const Term *read_above_address(Location *location, tree state);
    const Term *read_bit_field(gassign *load, const Location *field, int depth);
    CachedValue &get_cached_value(uint32_t id, tree state);
    const Term *get_opaque_value(const Location *location, tree state);
    const Term *get_phi_value(Location *location, gphi *phi, tree state);

    // stores.cc. These return null if the value that the statement leaves is not modeled.
    const Term *read_after_write(Location *location, gimple *writer, int depth);
    const Term *read_after_store(Location *location, gassign *store, int depth);
    const Term *read_after_scalar_store(Location *location, gassign *store, ao_ref *target,
                                        int depth);
    const Term *read_after_memset(const Location *location, gimple *call);
    // Returns the bits of PART from VALUE, which is that of WHOLE.
    const Term *extract_bits(const Term *value, const Extent &whole, const Extent &part);
};

#endif

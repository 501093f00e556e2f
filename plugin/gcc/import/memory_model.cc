// The walk from a load back through the memory states.
#include "gcc/import/memory_model.h"

#include "gcc/common/statements.h"

extern "C" {
#include "core/support/params.h"
}

MemoryModel::MemoryModel(ValueTranslator &values)
    : values(values), graph(values.graph), map(values.map), terms(values.terms),
      locations(graph, map),
      remaining_alias_queries(params.alias_queries_per_block * int(graph.block_count)) {}

// GCC hashes an integer by its low half, so that half depends on both ID and STATE.
static uint64_t make_key(uint32_t id, tree state) {
    constexpr uint32_t HASH_MULTIPLIER = 0x9e3779b1;
    return uint64_t(id) << 32 | (SSA_NAME_VERSION(state) + id * HASH_MULTIPLIER);
}

MemoryModel::CachedValue &MemoryModel::get_cached_value(uint32_t id, tree state) {
    if (!cache)
        cache.emplace(graph.block_count);
    return cache->get_or_insert(make_key(id, state));
}

// The value depends on the address and on STATE, so it belongs to the later of their blocks.
const Term *MemoryModel::get_opaque_value(const Location *location, tree state) {
    const Term *&term = get_cached_value(location->storage_id, state).opaque;
    BlockId block = MAX(map.get_defining_block(state), location->address_block);
    if (!term)
        term = term_build_opaque(terms, location->width, block, nullptr);
    return term;
}

// The arguments follow the aliasing rules of LOCATION, so other locations do not share the PHI.
const Term *MemoryModel::get_phi_value(Location *location, gphi *phi, tree state) {
    const Term *&term = get_cached_value(location->id, state).phi;
    if (!term) {
        *PUSH(graph.arena, memory_phis) = {phi, location, state};
        term = values.build_memory_phi(phi, location->width, memory_phis.count - 1);
    }
    return term;
}

static bool has_retreating_edge(const Graph *graph, BlockId id) {
    const Block &block = graph->blocks[id];
    for (uint32_t i = 0; i < block.in_count; i++)
        if (graph->edges[block.in[i]].from >= id)
            return true;
    return false;
}

// Above the definition of its address, LOCATION would be that of another iteration. But if a PHI
// outside any cycle selects the address, each of its arguments gives a location.
const Term *MemoryModel::read_above_address(Location *location, tree state) {
    tree pointer = location->extent.base;
    auto *phi = pointer && TREE_CODE(pointer) == SSA_NAME &&
                        TREE_CODE(ao_ref_base(&location->reference)) == MEM_REF
                    ? dyn_cast<gphi *>(SSA_NAME_DEF_STMT(pointer))
                    : nullptr;
    if (!phi || map.get_defining_block(pointer) != location->address_block ||
        has_retreating_edge(&graph, location->address_block) || !location->has_single_name)
        return get_opaque_value(location, state);
    return get_phi_value(location, phi, state);
}

const Term *MemoryModel::read_location(Location *location, tree state, BlockId use_block,
                                       int depth) {
    for (int steps = 0;; steps++) {
        const CachedValue *known =
            cache ? cache->get(make_key(location->storage_id, state)) : nullptr;
        if (known && known->loaded && graph_dominates(&graph, known->loaded->block, use_block))
            return known->loaded;
        gimple *writer = SSA_NAME_DEF_STMT(state);
        BlockId block = map.get_defining_block(state);
        auto *phi = dyn_cast<gphi *>(writer);
        if (!graph_dominates(&graph, location->address_block, block) ||
            (phi && block == location->address_block))
            return read_above_address(location, state);
        if (SSA_NAME_IS_DEFAULT_DEF(state) ||
            (phi && has_inlined_restrict(location->reference.ref) &&
             has_retreating_edge(&graph, block)))
            break;
        if (phi)
            return get_phi_value(location, phi, state);
        if (steps == params.max_memory_walk || remaining_alias_queries-- <= 0)
            break;
        if (stmt_may_clobber_ref_p_1(writer, &location->reference)) {
            if (const Term *value = read_after_write(location, writer, depth))
                return value;
            break;
        }
        state = gimple_vuse(writer);
    }
    return get_opaque_value(location, state);
}

const Term *MemoryModel::translate_phi_argument(uint32_t memory_phi, unsigned position) {
    MemoryPhi origin = memory_phis.at[memory_phi];
    Location *location = origin.location;
    if (gimple_phi_result(origin.phi) != origin.state)
        location = locations.replace_pointer(*location, gimple_phi_arg_def(origin.phi, position));
    auto *states = dyn_cast<gphi *>(SSA_NAME_DEF_STMT(origin.state));
    bool merges_states = states && gimple_bb(states) == gimple_bb(origin.phi);
    tree state = merges_states ? gimple_phi_arg_def(states, position) : origin.state;
    BlockId from = map.get_id(gimple_phi_arg_edge(origin.phi, position)->src);
    return location ? read_location(location, state, from, 0) : nullptr;
}

// No other thread can write a local variable whose address stays in the function.
static bool is_thread_private(Location *location) {
    tree base = ao_ref_base(&location->reference);
    return auto_var_p(base) &&
           (!may_be_aliased(base) || !pt_solution_includes(&cfun->gimple_df->escaped, base));
}

// GCC tests some bit-fields by masking their byte, so all are read as part of their byte.
const Term *MemoryModel::read_bit_field(gassign *load, const Location *field, int depth) {
    tree reference = gimple_assign_rhs1(load);
    if (TREE_CODE(reference) != COMPONENT_REF || !DECL_BIT_FIELD(TREE_OPERAND(reference, 1)) ||
        !field->extent.base || field->extent.size != field->width)
        return nullptr;
    HOST_WIDE_INT position = int_bit_position(TREE_OPERAND(reference, 1));
    HOST_WIDE_INT in_byte = position % BITS_PER_UNIT;
    if (in_byte + field->width > BITS_PER_UNIT)
        return nullptr;
    Location *byte = locations.find_or_add(
        build3(BIT_FIELD_REF, unsigned_char_type_node, TREE_OPERAND(reference, 0),
               bitsize_int(BITS_PER_UNIT), bitsize_int(position - in_byte)));
    if (!byte || !byte->extent.contains(field->extent))
        return nullptr;
    const Term *whole = read_location(byte, gimple_vuse(load), map.get_id(load), depth);
    return extract_bits(whole, byte->extent, field->extent);
}

const Term *MemoryModel::translate_load(gassign *load, int depth) {
    tree reference = gimple_assign_rhs1(load), result = gimple_assign_lhs(load);
    Location *location = locations.find_or_add(reference);
    if (!location)
        return nullptr;
    if (is_thread_private(location) || is_only_tested(result, false, params.max_use_depth)) {
        const Term *bits = read_bit_field(load, location, depth);
        return bits ? bits : read_location(location, gimple_vuse(load), map.get_id(load), depth);
    }
    // If the value has other uses, a test must see this load, in case another thread has changed
    // the memory. Later loads can still reuse it.
    const Term *leaf = values.build_leaf(result);
    return get_cached_value(location->storage_id, gimple_vuse(load)).loaded = leaf;
}

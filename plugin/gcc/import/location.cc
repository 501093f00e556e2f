// Finding and comparing locations.
#include "gcc/import/location.h"

#include "gcc/common/statements.h"
#include "gcc/import/encoding.h"

Extent get_extent(ao_ref *reference) {
    // Larger offsets and sizes are rejected, so that their sums cannot overflow.
    constexpr HOST_WIDE_INT MAX_OFFSET = HOST_WIDE_INT_1 << 40;
    tree base = ao_ref_base(reference);
    Extent extent = {nullptr, 0, 0};
    if (!reference->max_size_known_p() || maybe_ne(reference->size, reference->max_size) ||
        !reference->offset.is_constant(&extent.offset) ||
        !reference->size.is_constant(&extent.size) || absu_hwi(extent.offset) > MAX_OFFSET ||
        extent.size > MAX_OFFSET)
        return extent;
    if (DECL_P(base))
        extent.base = base;
    bool is_indirect = TREE_CODE(base) == MEM_REF ||
                       (TREE_CODE(base) == TARGET_MEM_REF && !TMR_INDEX(base) && !TMR_INDEX2(base));
    if (is_indirect && TREE_CODE(TREE_OPERAND(base, 0)) == SSA_NAME &&
        TREE_CODE(TREE_OPERAND(base, 1)) == INTEGER_CST) {
        HOST_WIDE_INT bytes = int_cst_value(TREE_OPERAND(base, 1));
        if (absu_hwi(bytes) <= MAX_OFFSET)
            extent = {TREE_OPERAND(base, 0), extent.offset + bytes * BITS_PER_UNIT, extent.size};
    }
    return extent;
}

static unsigned get_restrict_tag(ao_ref *reference) {
    tree base = strip_components(reference->ref);
    return is_memory_reference(base)
               ? unsigned(MR_DEPENDENCE_CLIQUE(base)) << 16 | MR_DEPENDENCE_BASE(base)
               : 0;
}

static bool is_same_access(ao_ref *a, ao_ref *b) {
    return operand_equal_p(a->ref, b->ref, 0) && ao_ref_alias_set(a) == ao_ref_alias_set(b) &&
           ao_ref_base_alias_set(a) == ao_ref_base_alias_set(b) &&
           get_restrict_tag(a) == get_restrict_tag(b);
}

struct AddressNames {
    const CfgMap &map;
    BlockId last_block;
    hashval_t hash;
    unsigned count;
};

// All definitions dominate the reference, so the one in the highest block is the last.
static bool record_address_name(tree, tree *operand, void *data) {
    auto *names = static_cast<AddressNames *>(data);
    if (TREE_CODE(*operand) == SSA_NAME) {
        names->last_block = MAX(names->last_block, names->map.get_defining_block(*operand));
        names->count++;
        names->hash = names->hash * 31 + SSA_NAME_VERSION(*operand);
    }
    return true;
}

Location *LocationTable::find_or_add(tree reference) {
    if (!has_plain_layout(reference))
        return nullptr;
    Arena *arena = graph.arena;
    if (!buckets)
        buckets = NEW(arena, Location *, graph.block_count);
    Location location = {};
    ao_ref_init(&location.reference, reference);
    location.extent = get_extent(&location.reference);
    location.width = get_term_width(TREE_TYPE(reference));
    AddressNames names = {map, ENTRY_BLOCK_ID, 0, 0};
    for_each_index(&reference, record_address_name, &names);
    location.address_block = names.last_block;
    location.has_single_name = names.count == 1;
    tree base = ao_ref_base(&location.reference);
    if (VAR_P(base) && DECL_HARD_REGISTER(base))
        return nullptr;

    hashval_t hash = names.hash * 31 + (DECL_P(base) ? DECL_UID(base) : 0) +
                     hashval_t(location.extent.base ? location.extent.offset / BITS_PER_UNIT : 0);
    Location **bucket = &buckets[hash % graph.block_count];
    location.storage_id = location.id = ++count;
    for (Location *known = *bucket; known; known = known->next_in_bucket) {
        if (!have_same_encoding(known->get_type(), location.get_type()) ||
            known->address_block != location.address_block)
            continue;
        bool is_same_storage = known->extent.equals(location.extent);
        if ((is_same_storage || !location.extent.base) &&
            is_same_access(&known->reference, &location.reference))
            return known;
        if (is_same_storage)
            location.storage_id = known->storage_id;
    }
    location.next_in_bucket = *bucket;
    *bucket = NEW(arena, Location, 1);
    **bucket = location;
    return *bucket;
}

Location *LocationTable::replace_pointer(const Location &location, tree pointer) {
    if (TREE_CODE(pointer) == SSA_NAME ? ssa_undefined_value_p(pointer, false)
                                       : TREE_CODE(pointer) != ADDR_EXPR)
        return nullptr;
    tree reference = unshare_expr(location.reference.ref);
    return set_base_pointer(strip_components(reference), pointer) ? find_or_add(reference)
                                                                  : nullptr;
}

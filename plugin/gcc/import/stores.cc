// The value of a location after a store, a struct copy or a memset that may write it.
#include "gcc/import/memory_model.h"

#include "gcc/common/statements.h"

extern "C" {
#include "core/support/params.h"
}

// Returns the position of PART from the least significant bit of the integer in WHOLE.
static const Term *get_shift_count(TermTable *terms, const Extent &whole, const Extent &part) {
    HOST_WIDE_INT from_start = part.offset - whole.offset;
    return term_build_constant(terms, unsigned(whole.size),
                               BYTES_BIG_ENDIAN ? whole.size - part.size - from_start : from_start);
}

const Term *MemoryModel::extract_bits(const Term *value, const Extent &whole, const Extent &part) {
    return term_build_conversion(
        terms, term_build_binary(terms, OP_USHR, value, get_shift_count(terms, whole, part)),
        unsigned(part.size), false);
}

static const Term *insert_bits(TermTable *terms, const Term *old_value, const Extent &whole,
                               const Term *stored, const Extent &part) {
    auto width = unsigned(whole.size);
    const Term *shift = get_shift_count(terms, whole, part);
    const Term *kept_mask =
        term_build_constant(terms, width, ~(get_width_mask(stored->width) << shift->constant));
    const Term *kept = term_build_binary(terms, OP_AND, old_value, kept_mask);
    const Term *shifted =
        term_build_binary(terms, OP_SHL, term_build_conversion(terms, stored, width, false), shift);
    return term_build_binary(terms, OP_OR, kept, shifted);
}

// Two naturally aligned accesses of the same size are either identical or disjoint.
static bool cannot_overlap_partially(const Location *location, ao_ref *store) {
    HOST_WIDE_INT size = location->width;
    return size >= BITS_PER_UNIT && pow2p_hwi(size) && known_eq(store->size, size) &&
           known_eq(location->reference.size, size) && get_object_alignment(store->ref) >= size &&
           get_object_alignment(location->reference.ref) >= size;
}

const Term *MemoryModel::read_after_scalar_store(Location *location, gassign *store, ao_ref *target,
                                                 int depth) {
    tree value = gimple_assign_rhs1(store);
    BlockId block = map.get_id(store);
    const Extent &loaded = location->extent, stored = get_extent(target);
    unsigned width = get_term_width(TREE_TYPE(value));
    if (!width)
        return nullptr;
    if (stored.equals(loaded) ||
        (!loaded.base && operand_equal_p(target->ref, location->reference.ref, 0)))
        return have_same_encoding(TREE_TYPE(value), location->get_type())
                   ? values.translate(value, depth)
                   : nullptr;
    if (get_representation(TREE_TYPE(value)) != Representation::INTEGER ||
        get_representation(location->get_type()) != Representation::INTEGER)
        return nullptr;

    bool is_bit_addressable = stored.size == width && loaded.size == location->width &&
                              BYTES_BIG_ENDIAN == WORDS_BIG_ENDIAN;
    if (is_bit_addressable && stored.contains(loaded))
        return extract_bits(values.translate(value, depth), stored, loaded);
    if (is_bit_addressable && loaded.contains(stored)) {
        const Term *old_value = read_location(location, gimple_vuse(store), block, depth);
        const Term *part = values.translate(value, depth);
        return part ? insert_bits(terms, old_value, loaded, part, stored) : nullptr;
    }
    if (TREE_CODE(value) == INTEGER_CST && width == location->width &&
        cannot_overlap_partially(location, target)) {
        const Term *old_value = read_location(location, gimple_vuse(store), block, depth);
        const Term *is_same_address = term_build_opaque(terms, 1, block, nullptr);
        return term_build_select(terms, is_same_address, values.translate_constant(value),
                                 old_value);
    }
    return nullptr;
}

const Term *MemoryModel::read_after_store(Location *location, gassign *store, int depth) {
    tree target = gimple_assign_lhs(store), source = gimple_assign_rhs1(store);
    if (gimple_has_volatile_ops(store) || !has_plain_layout(target))
        return nullptr;
    ao_ref written;
    ao_ref_init(&written, target);
    if (is_gimple_reg_type(TREE_TYPE(target)))
        return read_after_scalar_store(location, store, &written, depth);

    Extent stored = get_extent(&written);
    if (!stored.contains(location->extent))
        return nullptr;
    if (TREE_CODE(source) == CONSTRUCTOR)
        return CONSTRUCTOR_NELTS(source) ? nullptr : term_build_constant(terms, location->width, 0);
    if (!DECL_P(source) && !REFERENCE_CLASS_P(source))
        return nullptr;
    tree field = build3(BIT_FIELD_REF, TREE_TYPE(location->reference.ref), source,
                        bitsize_int(location->extent.size),
                        bitsize_int(location->extent.offset - stored.offset));
    Location *copied = locations.find_or_add(field);
    return copied ? read_location(copied, gimple_vuse(store), map.get_id(store), depth) : nullptr;
}

const Term *MemoryModel::read_after_memset(const Location *location, gimple *call) {
    tree byte = gimple_call_arg(call, 1), length = gimple_call_arg(call, 2);
    if (TREE_CODE(byte) != INTEGER_CST || TREE_CODE(length) != INTEGER_CST)
        return nullptr;
    ao_ref written;
    ao_ref_init_from_ptr_and_size(&written, gimple_call_arg(call, 0), length);
    const Extent &loaded = location->extent;
    // A float could be a NaN, whose comparison must still raise its exception.
    bool is_whole_byte_integer =
        !SCALAR_FLOAT_TYPE_P(location->get_type()) && loaded.offset % BITS_PER_UNIT == 0 &&
        loaded.size % BITS_PER_UNIT == 0 && loaded.size == location->width &&
        TYPE_PRECISION(location->get_type()) == location->width;
    if (!get_extent(&written).contains(loaded) || !(is_whole_byte_integer || integer_zerop(byte)))
        return nullptr;
    return term_build_constant(terms, location->width,
                               (TREE_INT_CST_LOW(byte) & UCHAR_MAX) * (~uint64_t(0) / UCHAR_MAX));
}

const Term *MemoryModel::read_after_write(Location *location, gimple *writer, int depth) {
    // On an exception edge the write has not happened.
    if (depth >= params.max_store_depth || stmt_ends_bb_p(writer))
        return nullptr;
    if (auto *store = dyn_cast<gassign *>(writer))
        return read_after_store(location, store, depth + 1);
    return gimple_call_builtin_p(writer, BUILT_IN_MEMSET) ? read_after_memset(location, writer)
                                                          : nullptr;
}

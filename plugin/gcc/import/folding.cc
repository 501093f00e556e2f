// GCC replaces an operation with its folded result, so any permitted result will do there. The
// plugin leaves the operation in the code, so the result must be the one computed at run time.
#include "gcc/import/folding.h"

#include "gcc/common/statements.h"

namespace {

// Returns a copy of REFERENCE with its SSA names replaced by OPERANDS, in order.
tree instantiate_reference(tree reference, const tree *operands) {
    reference = unshare_expr(reference);
    auto replace_name = [](tree parent, tree *operand, void *data) {
        auto *next = static_cast<const tree **>(data);
        if (TREE_CODE(*operand) == SSA_NAME) {
            tree value = *(*next)++;
            if (TREE_CODE(parent) == MEM_REF)
                return set_base_pointer(parent, value);
            *operand = value;
        }
        return true;
    };
    return for_each_index(&reference, replace_name, static_cast<void *>(&operands)) ? reference
                                                                                    : nullptr;
}

// Whether REFERENCE may read its object through another type.
bool may_be_punned(tree reference) {
    while (TREE_CODE(reference) == ARRAY_REF ||
           (TREE_CODE(reference) == COMPONENT_REF &&
            TREE_CODE(TREE_TYPE(TREE_OPERAND(reference, 0))) == RECORD_TYPE))
        reference = TREE_OPERAND(reference, 0);
    return !DECL_P(reference);
}

// Whether VALUE has the bytes that the constant REFERENCE reads from its initializer.
bool matches_initializer(tree reference, tree value) {
    HOST_WIDE_INT offset, size;
    bool is_reversed;
    tree object = get_ref_base_and_extent_hwi(reference, &offset, &size, &is_reversed);
    if (!object || offset < 0 || offset > INT_MAX)
        return false;
    tree initializer = DECL_P(object) ? ctor_for_folding(object) : object;
    if (!initializer || offset % BITS_PER_UNIT + size <= BITS_PER_UNIT)
        return true;
    constexpr HOST_WIDE_INT MAX_BYTES = 32;
    if (offset % BITS_PER_UNIT || size % BITS_PER_UNIT || size > MAX_BYTES * BITS_PER_UNIT)
        return false;
    unsigned char expected[MAX_BYTES] = {}, folded[MAX_BYTES] = {};
    int length = int(size / BITS_PER_UNIT);
    return native_encode_initializer(initializer, expected, length, int(offset / BITS_PER_UNIT)) ==
               length &&
           native_encode_expr(value, folded, length) == length &&
           memcmp(expected, folded, length) == 0;
}

// Where a load spans two elements of a sparse table, the folder may take the second for zero.
tree fold_load(tree reference) {
    tree value = reference ? fold_const_aggregate_ref(reference) : nullptr;
    bool is_doubtful = value && CONSTANT_CLASS_P(value) && may_be_punned(reference);
    return is_doubtful && !matches_initializer(reference, value) ? nullptr : value;
}

// The folder rounds correctly, and the C library need not. The program could then branch on one
// value and use another.
bool has_exact_float_result(combined_fn function) {
    tree builtin =
        builtin_fn_p(function) ? builtin_decl_explicit(as_builtin_fn(function)) : nullptr;
    switch (builtin                   ? associated_internal_fn(builtin)
            : internal_fn_p(function) ? as_internal_fn(function)
                                      : IFN_LAST) {
    case IFN_CEIL:
    case IFN_COPYSIGN:
    case IFN_FLOOR:
    case IFN_FMA:
    case IFN_ROUND:
    case IFN_ROUNDEVEN:
    case IFN_SQRT:
    case IFN_TRUNC:
        return true;
    default:
        return false;
    }
}

// Whether no other object can have the address of OBJECT plus OFFSET.
bool is_unique_address(tree object, poly_int64 offset) {
    if (TREE_CODE(object) == FUNCTION_DECL)
        return known_eq(offset, 0);
    if (TREE_CODE(object) == STRING_CST) // the folder allows for strings with a common suffix
        return known_in_range_p(offset, 0, TREE_STRING_LENGTH(object));
    bool may_be_merged =
        TREE_CODE(object) == CONST_DECL ||
        (VAR_P(object) && (DECL_MERGEABLE(object) || DECL_IN_CONSTANT_POOL(object) ||
                           (flag_merge_constants > 1 && TREE_READONLY(object))));
    return DECL_P(object) && !may_be_merged && tree_fits_shwi_p(DECL_SIZE_UNIT(object)) &&
           known_in_range_p(offset, 0, tree_to_shwi(DECL_SIZE_UNIT(object)));
}

// The folder ignores that an object may start where another ends, and that constants may be merged.
bool are_unequal_addresses(const tree *addresses) {
    tree is_equal = fold_binary(EQ_EXPR, boolean_type_node, addresses[0], addresses[1]);
    if (!is_equal || !integer_zerop(is_equal))
        return false;
    tree objects[2];
    bool are_unique = true;
    for (unsigned i = 0; i < 2; i++) {
        poly_int64 offset;
        objects[i] = get_addr_base_and_unit_offset(TREE_OPERAND(addresses[i], 0), &offset);
        if (!objects[i])
            return false;
        are_unique &= is_unique_address(objects[i], offset);
    }
    return are_unique || objects[0] == objects[1];
}

} // namespace

tree fold_operation(const OperationKey &key, const tree *operands) {
    tree type = key.types[key.operand_count];
    switch (key.kind) {
    case OperationKey::EXPRESSION:
        return key.operand_count == 1
                   ? const_unop(tree_code(key.code), type, operands[0])
                   : const_binop(tree_code(key.code), type, operands[0], operands[1]);
    case OperationKey::CALL:
        if (key.target ||
            (SCALAR_FLOAT_TYPE_P(type) && !has_exact_float_result(combined_fn(key.code))))
            return nullptr;
        return key.operand_count == 1 ? fold_const_call(combined_fn(key.code), type, operands[0])
               : key.operand_count == 2
                   ? fold_const_call(combined_fn(key.code), type, operands[0], operands[1])
                   : fold_const_call(combined_fn(key.code), type, operands[0], operands[1],
                                     operands[2]);
    case OperationKey::LOAD:
        return fold_load(instantiate_reference(key.target, operands));
    case OperationKey::MAY_BE_EQUAL:
        return constant_boolean_node(!are_unequal_addresses(operands), type);
    case OperationKey::ADDRESS_PLUS:
        break;
    }
    return nullptr;
}

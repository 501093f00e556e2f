// Constant operands, and the few rows of a table that a range selects, go to the folder. Any other
// ranges go to range-ops.
#include "gcc/import/operations.h"

#include "gcc/import/folding.h"

extern "C" {
#include "core/support/params.h"
}

namespace {

// Whether the references A and B differ only in their SSA names.
bool have_same_shape(tree a, tree b) {
    if (!a || !b || TREE_CODE(a) != TREE_CODE(b))
        return a == b;
    if (TREE_CODE(a) == SSA_NAME)
        return true;
    if (!REFERENCE_CLASS_P(a))
        return operand_equal_p(a, b, 0);
    for (int i = 0; i < TREE_OPERAND_LENGTH(a); i++)
        if (!have_same_shape(TREE_OPERAND(a, i), TREE_OPERAND(b, i)))
            return false;
    return TYPE_MAIN_VARIANT(TREE_TYPE(a)) == TYPE_MAIN_VARIANT(TREE_TYPE(b));
}

bool is_same_operation(const OperationKey &a, const OperationKey &b) {
    if (a.kind != b.kind || a.code.get_rep() != b.code.get_rep() ||
        a.operand_count != b.operand_count ||
        !(a.kind == OperationKey::LOAD ? have_same_shape(a.target, b.target)
                                       : a.target == b.target))
        return false;
    for (unsigned i = 0; i <= a.operand_count; i++)
        if (a.types[i] && b.types[i] ? !types_compatible_p(a.types[i], b.types[i])
                                     : a.types[i] != b.types[i])
            return false;
    return true;
}

// Only the sign of the result of such a call is specified.
bool is_three_way_comparison(const OperationKey &key) {
    return key.kind == OperationKey::CALL && (combined_fn(key.code) == CFN_BUILT_IN_STRCMP ||
                                              combined_fn(key.code) == CFN_BUILT_IN_STRNCMP ||
                                              combined_fn(key.code) == CFN_BUILT_IN_MEMCMP);
}

// A predicate such as signbit may return any nonzero value where the folder returns 1.
bool may_be_float_predicate(const OperationKey &key) {
    return key.kind == OperationKey::CALL && key.types[0] && SCALAR_FLOAT_TYPE_P(key.types[0]);
}

// Returns the number of patterns in RANGE, or UINT64_MAX if that overflows.
uint64_t count_patterns(const Range &range) {
    uint64_t count = range.count;
    for (unsigned i = 0; i < range.count; i++)
        if (__builtin_add_overflow(count, range.intervals[i].hi - range.intervals[i].lo, &count))
            return UINT64_MAX;
    return count;
}

// GCC solves for one operand as if only that one could make RESULT a NaN. That is wrong if
// OTHER_OPERAND may be a NaN, an infinity or zero.
bool may_cause_nan_result(const vrange &other_operand, const vrange &result) {
    if (!is_a<frange>(other_operand) || !is_a<frange>(result) ||
        !as_a<frange>(result).maybe_isnan())
        return false;
    const frange &other = as_a<frange>(other_operand);
    return !other.known_isfinite() || !(real_less(&dconst0, &other.lower_bound()) ||
                                        real_less(&other.upper_bound(), &dconst0));
}

} // namespace

ExternalOperation *OperationTable::find_or_add(const OperationKey &key, gimple *statement) {
    if (!buckets)
        buckets = NEW(arena, Operation *, BUCKET_COUNT);
    tree base = key.target ? get_base_address(key.target) : nullptr;
    unsigned hash = unsigned(key.code.get_rep()) + (base && DECL_P(base) ? DECL_UID(base) : 0);
    Operation **bucket = &buckets[hash % BUCKET_COUNT];
    for (Operation *existing = *bucket; existing; existing = existing->next_in_bucket)
        if (is_same_operation(existing->key, key))
            return &existing->external;
    tree type = key.types[key.operand_count];
    Operation *added = NEW(arena, Operation, 1);
    *added = {{type ? get_term_width(type) : ADDRESS_ID_WIDTH,
               key.operand_count,
               narrow,
               added,
               arena,
               {}},
              key,
              statement,
              this,
              *bucket};
    *bucket = added;
    return &added->external;
}

std::optional<uint64_t> OperationTable::find_or_add_address(Address address) {
    for (uint32_t i = 0; i < addresses.count; i++)
        if (addresses.at[i].object == address.object && addresses.at[i].offset == address.offset)
            return i + 1;
    if (addresses.count == uint32_t(params.max_constant_addresses))
        return std::nullopt;
    *PUSH(arena, addresses) = address;
    return addresses.count;
}

std::optional<uint64_t> OperationTable::find_or_add_address(tree address) {
    poly_int64 offset;
    tree object = get_addr_base_and_unit_offset(TREE_OPERAND(address, 0), &offset);
    if (!object || !offset.is_constant())
        return std::nullopt;
    return find_or_add_address({object, offset.to_constant()});
}

// TYPE is null for an address id. Returns null if PATTERN is not a known constant.
tree OperationTable::decode_operand(tree type, uint64_t pattern) {
    if (type)
        return encoding.decode(type, pattern);
    if (pattern == 0 || pattern > addresses.count)
        return nullptr;
    Address address = addresses.at[pattern - 1];
    return address.offset ? build_invariant_address(ptr_type_node, address.object, address.offset)
                          : build1(ADDR_EXPR, ptr_type_node, address.object);
}

// Adds the result of KEY for the operands PATTERNS to RESULT. Returns false if it is unknown.
bool OperationTable::add_folded_result(const OperationKey &key, const uint64_t *patterns,
                                       Range *result) {
    tree operands[MAX_EXTERNAL_OPERANDS] = {};
    for (unsigned i = 0; i < key.operand_count; i++)
        if (!(operands[i] = decode_operand(key.types[i], patterns[i])))
            return false;
    std::optional<uint64_t> pattern;
    if (key.kind == OperationKey::ADDRESS_PLUS) {
        Address address = addresses.at[patterns[0] - 1];
        if (!__builtin_add_overflow(address.offset, int_cst_value(operands[1]), &address.offset))
            pattern = find_or_add_address(address);
    } else if (tree value = fold_operation(key, operands)) {
        if (!useless_type_conversion_p(key.types[key.operand_count], TREE_TYPE(value)))
            return false;
        if (is_three_way_comparison(key) && integer_nonzerop(value)) {
            WideInterval bounds = get_type_bounds(result->width, true);
            range_add_wrapped(result, tree_int_cst_sgn(value) < 0 ? WideInterval{bounds.lo, -1}
                                                                  : WideInterval{1, bounds.hi});
            return true;
        }
        if (TREE_CODE(value) == ADDR_EXPR
                ? tree_expr_nonzero_p(value)
                : may_be_float_predicate(key) && integer_nonzerop(value)) {
            range_add(result, 1, get_width_mask(result->width));
            return true;
        }
        if ((TREE_CODE(value) == INTEGER_CST || TREE_CODE(value) == REAL_CST) &&
            !TREE_OVERFLOW(value))
            pattern = encoding.encode(value);
    }
    if (pattern)
        range_add(result, *pattern, *pattern);
    return pattern.has_value();
}

// Sets RESULT by folding, if all operands but one are constant and that one has few values.
bool OperationTable::fold_all_operands(const OperationKey &key, const Range *ranges,
                                       Range *result) {
    uint64_t patterns[MAX_EXTERNAL_OPERANDS] = {};
    unsigned variable = 0, variable_count = 0;
    for (unsigned i = 0; i < key.operand_count; i++) {
        patterns[i] = ranges[i].intervals[0].lo;
        if (!range_is_constant(&ranges[i])) {
            variable = i;
            variable_count++;
        }
    }
    // The folder searches an initializer linearly, unless its elements are bytes.
    uint64_t max_count = key.kind == OperationKey::LOAD
                             ? params.max_table_bytes_read / CEIL(result->width, BITS_PER_UNIT)
                             : params.max_folded_operands;
    if (variable_count > 1 || count_patterns(ranges[variable]) > MAX(max_count, 1))
        return false;
    range_clear(result, result->width);
    for (unsigned i = 0; i < ranges[variable].count; i++) {
        Interval interval = ranges[variable].intervals[i];
        for (uint64_t offset = 0; offset <= interval.hi - interval.lo; offset++) {
            patterns[variable] = interval.lo + offset;
            if (range_contains(&ranges[variable], patterns[variable]) &&
                !add_folded_result(key, patterns, result))
                return false;
        }
    }
    return true;
}

// The handler is used directly, because fold_range would add the global range of the statement's
// result, which need not hold for another statement with the same operation.
void OperationTable::narrow_with_range_ops(const Operation &operation, const Range *ranges,
                                           unsigned index, Range *output) {
    const OperationKey &key = operation.key;
    gimple_range_op_handler handler(operation.statement);
    if (!handler || !handler.operand1() || key.operand_count > 2 ||
        key.operand_count != (handler.operand2() ? 2U : 1U) ||
        handler.operand1() != gimple_arg(operation.statement, 0))
        return;
    value_range inputs[MAX_EXTERNAL_OPERANDS];
    for (unsigned i = 0; i <= key.operand_count; i++) {
        if (!key.types[i] || !value_range::supports_type_p(key.types[i]))
            return;
        inputs[i] = encoding.decode_range(key.types[i], ranges[i]);
        if (inputs[i].undefined_p())
            return;
    }
    tree type = key.types[index];
    value_range narrowed(type), varying(key.types[key.operand_count]);
    varying.set_varying(key.types[key.operand_count]);
    bool is_unary = key.operand_count == 1, has_range;
    if (index == key.operand_count)
        has_range = handler.fold_range(narrowed, type, inputs[0], is_unary ? varying : inputs[1]);
    else if (is_unary)
        has_range = handler.calc_op1(narrowed, inputs[1]);
    else if (may_cause_nan_result(inputs[1 - index], inputs[2]))
        has_range = false;
    else
        has_range = index == 0 ? handler.calc_op1(narrowed, inputs[2], inputs[1])
                               : handler.calc_op2(narrowed, inputs[2], inputs[0]);
    if (has_range && !narrowed.undefined_p()) {
        Range encoded = encoding.encode_range(type, narrowed);
        range_intersect(output, &encoded);
    }
}

void OperationTable::narrow(const ExternalOperation *external, const Range *ranges, unsigned index,
                            Range *output) {
    const auto &operation = *static_cast<const Operation *>(external->source);
    const OperationKey &key = operation.key;
    // The plan checker may choose a key that no value has. A result would make it look feasible.
    for (unsigned i = 0; i < key.operand_count; i++)
        if (key.types[i] && range_is_constant(&ranges[i]) &&
            operation.table->encoding.is_beyond_limit(key.types[i], ranges[i].intervals[0].lo))
            return;
    Range folded = *output;
    // GCC then gives a range for an inexact result, which contraction or excess precision may
    // change.
    int saved_rounding_math = std::exchange(flag_rounding_math, 1);
    if (index == key.operand_count && key.kind == OperationKey::ADDRESS_PLUS &&
        range_is_constant(&ranges[0]) && ranges[0].intervals[0].lo == 0)
        range_set(output, ADDRESS_ID_WIDTH, 0, 0);
    else if (index == key.operand_count && operation.table->fold_all_operands(key, ranges, &folded))
        range_intersect(output, &folded);
    else if (operation.statement)
        operation.table->narrow_with_range_ops(operation, ranges, index, output);
    flag_rounding_math = saved_rounding_math;
}

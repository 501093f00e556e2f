// Collects the comparisons once, since a pointer may have too many uses to visit for each access.
#include "gcc/import/compared_addresses.h"

#include "gcc/common/statements.h"

static unsigned get_pointer_version(const ComparedAddress &comparison) {
    return SSA_NAME_VERSION(comparison.pointer);
}

bool ComparedAddress::is_out_of_bounds(HOST_WIDE_INT offset) const {
    poly_int64 start;
    tree object = get_addr_base_and_unit_offset(TREE_OPERAND(address, 0), &start);
    if (!object || !DECL_P(object))
        return false;
    poly_offset_int position = poly_offset_int(start) + offset;
    tree size = DECL_SIZE_UNIT(object);
    return maybe_lt(position, 0) ||
           (size && poly_int_tree_p(size) && maybe_ge(position, wi::to_poly_offset(size)));
}

void ComparedAddresses::collect_comparisons() {
    basic_block block;
    FOR_EACH_BB_FN (block, cfun)
        for (gimple_stmt_iterator at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at))
            if (auto test = get_comparison(*at);
                test && (test->code == EQ_EXPR || test->code == NE_EXPR) &&
                TREE_CODE(test->left) == SSA_NAME && TREE_CODE(test->right) == ADDR_EXPR)
                comparisons.safe_push({test->left, test->right});
    std::ranges::sort(comparisons, {}, get_pointer_version);
}

std::span<const ComparedAddress> ComparedAddresses::find_addresses(tree pointer) {
    if (!std::exchange(is_collected, true))
        collect_comparisons();
    return std::ranges::equal_range(comparisons, SSA_NAME_VERSION(pointer), {},
                                    get_pointer_version);
}

// GCC itself rewrites signed arithmetic so that it wraps.
#include "gcc/common/speculation.h"

bool may_be_undefined_if_hoisted(gimple *statement) {
    tree result = gimple_get_lhs(statement);
    if (!result || gimple_vuse(statement))
        return false;
    if (SCALAR_FLOAT_TYPE_P(TREE_TYPE(result)))
        return !flag_trapping_math && !HONOR_INFINITIES(result);
    switch (is_gimple_assign(statement) ? gimple_assign_rhs_code(statement) : ERROR_MARK) {
    case ADDR_EXPR:
        return !is_gimple_min_invariant(gimple_assign_rhs1(statement));
    case POINTER_PLUS_EXPR: // PRE makes one from an ADDR_EXPR
        return TREE_CODE(gimple_assign_rhs2(statement)) == INTEGER_CST;
    case POINTER_DIFF_EXPR:
    case EXACT_DIV_EXPR:
        return true;
    case FIX_TRUNC_EXPR:
        return !flag_trapping_math;
    case LSHIFT_EXPR:
    case RSHIFT_EXPR:
        // The core allows any result for a narrower shift whose count is out of range.
        return element_precision(result) > HOST_BITS_PER_WIDE_INT;
    default:
        return false;
    }
}

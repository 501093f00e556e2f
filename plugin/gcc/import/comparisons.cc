// Translates comparisons, and keeps those that signal on a NaN from being removed.
#include "gcc/import/values.h"

static unsigned get_orderings(tree_code code) {
    switch (code) {
    case LT_EXPR:
        return IF_LESS;
    case LE_EXPR:
        return IF_LESS | IF_EQUAL;
    case GT_EXPR:
        return IF_GREATER;
    case GE_EXPR:
        return IF_GREATER | IF_EQUAL;
    case EQ_EXPR:
        return IF_EQUAL;
    case LTGT_EXPR:
        return IF_LESS | IF_GREATER;
    case ORDERED_EXPR:
        return IF_ORDERED;
    case NE_EXPR:
        return IF_UNORDERED | IF_LESS | IF_GREATER;
    case UNLT_EXPR:
        return IF_UNORDERED | IF_LESS;
    case UNLE_EXPR:
        return IF_UNORDERED | IF_LESS | IF_EQUAL;
    case UNGT_EXPR:
        return IF_UNORDERED | IF_GREATER;
    case UNGE_EXPR:
        return IF_UNORDERED | IF_GREATER | IF_EQUAL;
    case UNEQ_EXPR:
        return IF_UNORDERED | IF_EQUAL;
    case UNORDERED_EXPR:
        return IF_UNORDERED;
    default:
        gcc_unreachable();
    }
}

static bool may_compare_nan(tree operand) {
    return SCALAR_FLOAT_TYPE_P(TREE_TYPE(operand)) && flag_trapping_math && HONOR_NANS(operand);
}

static bool is_signaling(tree_code code) {
    return code == LT_EXPR || code == LE_EXPR || code == GT_EXPR || code == GE_EXPR ||
           code == LTGT_EXPR;
}

bool is_signaling_comparison(gimple *statement) {
    std::optional<Comparison> comparison = get_comparison(statement);
    return comparison && is_signaling(comparison->code) && may_compare_nan(comparison->left);
}

static bool find_signaling_comparison() {
    basic_block block;
    FOR_EACH_BB_FN (block, cfun)
        for (gimple_stmt_iterator at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at))
            if (is_signaling_comparison(*at))
                return true;
    return false;
}

// Whether the unordered outcome of comparing OPERAND by CODE could decide a comparison that
// signals.
bool ValueTranslator::needs_quiet_marker(tree_code code, tree operand) {
    if (is_signaling(code) || !may_compare_nan(operand))
        return false;
    if (!has_signaling_comparison)
        has_signaling_comparison = find_signaling_comparison();
    return *has_signaling_comparison;
}

static Opcode get_comparison_opcode(tree type) {
    if (SCALAR_FLOAT_TYPE_P(type))
        return OP_FCMP;
    return TYPE_UNSIGNED(type) && get_representation(type) == Representation::INTEGER ? OP_UCMP
                                                                                      : OP_SCMP;
}

const Term *ValueTranslator::translate_comparison(tree_code code, tree left, tree right,
                                                  int depth) {
    const Term *a = translate(left, depth);
    const Term *b = translate(right, depth);
    if (!a || !b)
        return nullptr;
    if (needs_quiet_marker(code, left))
        return term_build_quiet_comparison(terms, get_orderings(code), a, b);
    Opcode op = get_comparison_opcode(TREE_TYPE(left));
    const Term *may_be_equal =
        code == EQ_EXPR || code == NE_EXPR ? translate_may_be_equal(left, right, depth) : nullptr;
    const Term *is_equal = may_be_equal
                               ? term_build_binary(terms, OP_AND, may_be_equal,
                                                   term_build_comparison(terms, op, IF_EQUAL, a, b))
                               : nullptr;
    if (is_equal)
        return term_build_comparison(terms, OP_UCMP, IF_EQUAL, is_equal,
                                     term_build_constant(terms, 1, code == EQ_EXPR));
    return term_build_comparison(terms, op, get_orderings(code), a, b);
}

const Term *ValueTranslator::translate_quiet_inverse(const Comparison &comparison) {
    const Term *a = translate(comparison.left);
    return term_build_quiet_comparison(terms,
                                       get_orderings(comparison.code) ^ (IF_ORDERED | IF_UNORDERED),
                                       a, translate(comparison.right));
}

const Term *ValueTranslator::translate_truth(tree value, int depth) {
    return get_term_width(TREE_TYPE(value))
               ? translate_comparison(NE_EXPR, value, build_zero_cst(TREE_TYPE(value)), depth)
               : nullptr;
}

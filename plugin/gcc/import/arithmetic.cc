// Translates the operations that the core interprets.
#include "gcc/common/speculation.h"
#include "gcc/import/values.h"

static bool has_undefined_overflow(tree type) {
    return TYPE_OVERFLOW_UNDEFINED(type) && !TYPE_OVERFLOW_SANITIZED(type);
}

static Opcode get_pointer_add_opcode(tree type) {
    return flag_delete_null_pointer_checks && has_undefined_overflow(type) &&
                   !(flag_sanitize & SANITIZE_POINTER_OVERFLOW)
               ? OP_POINTER_ADD
               : OP_ADD;
}

// Returns OP_OPAQUE if the core has no such operation. TYPE is that of the first operand.
static Opcode get_integer_opcode(tree_code code, tree type) {
    bool is_signed = !TYPE_UNSIGNED(type), is_exact = is_signed && has_undefined_overflow(type);
    switch (code) {
    case PLUS_EXPR:
        return is_exact ? OP_ADD_EXACT : OP_ADD;
    case MINUS_EXPR:
        return is_exact ? OP_SUB_EXACT : OP_SUB;
    case MULT_EXPR:
        return is_exact ? OP_MUL_EXACT : OP_MUL;
    case POINTER_PLUS_EXPR:
        return get_pointer_add_opcode(type);
    case POINTER_DIFF_EXPR:
        return has_undefined_overflow(type) ? OP_POINTER_SUB : OP_SUB;
    case TRUNC_DIV_EXPR:
    case EXACT_DIV_EXPR:
        return is_signed ? OP_SDIV : OP_UDIV;
    case TRUNC_MOD_EXPR:
        return is_signed ? OP_SREM : OP_UREM;
    case BIT_AND_EXPR:
        return OP_AND;
    case BIT_IOR_EXPR:
        return OP_OR;
    case BIT_XOR_EXPR:
        return OP_XOR;
    case LSHIFT_EXPR:
        return OP_SHL;
    case RSHIFT_EXPR:
        return is_signed ? OP_SSHR : OP_USHR;
    case MIN_EXPR:
        return is_signed ? OP_SMIN : OP_UMIN;
    case MAX_EXPR:
        return is_signed ? OP_SMAX : OP_UMAX;
    default:
        return OP_OPAQUE;
    }
}

// Returns what OP computes without the assumption that it is defined.
static Opcode get_wrapping_opcode(Opcode op) {
    if (op == OP_POINTER_ADD || op == OP_ADD)
        return OP_ADD;
    return op == OP_POINTER_SUB || op == OP_SUB ? OP_SUB : OP_OPAQUE;
}

const Term *ValueTranslator::translate_address(tree address, int depth) {
    unsigned width = TYPE_PRECISION(TREE_TYPE(address));
    poly_int64 field_offset;
    tree base = get_addr_base_and_unit_offset(TREE_OPERAND(address, 0), &field_offset);
    HOST_WIDE_INT offset;
    if (!base || !field_offset.is_constant(&offset) || TREE_CODE(base) == TARGET_MEM_REF)
        return nullptr;
    bool is_indirect = TREE_CODE(base) == MEM_REF;
    if (is_indirect && TREE_CODE(TREE_OPERAND(base, 1)) != INTEGER_CST)
        return nullptr;
    const Term *start = is_indirect ? translate(TREE_OPERAND(base, 0), depth)
                                    : translate_object_address(base, width);
    uint64_t total_offset = offset + (is_indirect ? TREE_INT_CST_LOW(TREE_OPERAND(base, 1)) : 0);
    bool may_wrap = is_indirect && may_have_hoisted_tests;
    return term_build_binary(terms, may_wrap ? OP_ADD : get_pointer_add_opcode(TREE_TYPE(address)),
                             start, term_build_constant(terms, width, total_offset));
}

// COMPONENT is the result or the overflow flag of .ADD_OVERFLOW or .SUB_OVERFLOW.
const Term *ValueTranslator::translate_overflow_builtin(tree component, int depth) {
    tree pair = TREE_OPERAND(component, 0), type = TREE_TYPE(component);
    gimple *call = SSA_NAME_DEF_STMT(pair);
    bool is_addition = gimple_call_internal_p(call, IFN_ADD_OVERFLOW);
    if ((!is_addition && !gimple_call_internal_p(call, IFN_SUB_OVERFLOW)) ||
        get_representation(type) != Representation::INTEGER)
        return nullptr;
    const Term *operands[2];
    for (unsigned i = 0; i < 2; i++) {
        tree argument = gimple_call_arg(call, i);
        if (TREE_CODE(argument) == INTEGER_CST && int_fits_type_p(argument, type))
            argument = fold_convert(type, argument);
        if (!types_compatible_p(type, TREE_TYPE(argument)))
            return nullptr;
        operands[i] = translate(argument, depth);
    }
    const Term *result =
        term_build_binary(terms, is_addition ? OP_ADD : OP_SUB, operands[0], operands[1]);
    if (!result || TREE_CODE(component) == REALPART_EXPR)
        return result;
    const Term *overflow;
    if (TYPE_UNSIGNED(type)) {
        overflow = is_addition
                       ? term_build_comparison(terms, OP_UCMP, IF_LESS, result, operands[0])
                       : term_build_comparison(terms, OP_UCMP, IF_LESS, operands[0], operands[1]);
    } else {
        // Overflow moves the result in the direction opposite to the sign of the second operand.
        const Term *has_moved_down = term_build_comparison(
            terms, OP_SCMP, is_addition ? IF_LESS : IF_GREATER, result, operands[0]);
        const Term *zero = term_build_constant(terms, result->width, 0);
        overflow =
            term_build_binary(terms, OP_XOR, has_moved_down,
                              term_build_comparison(terms, OP_SCMP, IF_LESS, operands[1], zero));
    }
    return term_build_conversion(terms, overflow, result->width, false);
}

const Term *ValueTranslator::translate_unary(tree_code code, tree operand, tree result_type,
                                             int depth) {
    tree type = TREE_TYPE(operand);
    unsigned width = get_term_width(result_type);
    if (SCALAR_FLOAT_TYPE_P(type)) {
        if (code == ABS_EXPR)
            return term_build_unary(terms, OP_FABS, width, translate(operand, depth));
        return code == NEGATE_EXPR
                   ? term_build_binary(terms, OP_ADD, translate(operand, depth),
                                       term_build_constant(terms, width, get_sign_bit(width)))
                   : nullptr;
    }
    if (get_representation(type) != Representation::INTEGER)
        return nullptr;
    // Narrow integers are their own keys in the embedding.
    if (get_representation(result_type) != Representation::INTEGER &&
        !(CONVERT_EXPR_CODE_P(code) && TYPE_PRECISION(type) <= MAX_WIDTH / 2 &&
          (TYPE_UNSIGNED(type) || !TYPE_UNSIGNED(result_type))))
        return nullptr;
    switch (code) {
    CASE_CONVERT:
        // The target defines how a pointer is extended.
        if (POINTER_TYPE_P(type) && width > TYPE_PRECISION(type))
            return nullptr;
        return term_build_conversion(terms, translate(operand, depth), width, !TYPE_UNSIGNED(type));
    case NEGATE_EXPR: {
        const Term *a = translate(operand, depth);
        return term_build_binary(terms, get_integer_opcode(MINUS_EXPR, type),
                                 term_build_constant(terms, width, 0), a);
    }
    case BIT_NOT_EXPR: {
        const Term *a = translate(operand, depth);
        const Term *constant =
            term_build_constant(terms, width, width == 1 ? 0 : get_width_mask(width));
        return width == 1 ? term_build_comparison(terms, OP_UCMP, IF_EQUAL, a, constant)
                          : term_build_binary(terms, OP_XOR, a, constant);
    }
    case ABS_EXPR:
    case ABSU_EXPR:
        return TYPE_UNSIGNED(type)
                   ? nullptr
                   : term_build_unary(terms, OP_ABS, width, translate(operand, depth));
    default:
        return nullptr;
    }
}

const Term *ValueTranslator::translate_binary(gassign *assign, int depth) {
    tree_code code = gimple_assign_rhs_code(assign);
    tree left = gimple_assign_rhs1(assign), right = gimple_assign_rhs2(assign);
    Opcode op = OP_OPAQUE;
    Representation representation = get_representation(TREE_TYPE(left));
    if (representation == Representation::INTEGER &&
        get_representation(TREE_TYPE(right)) == Representation::INTEGER)
        op = get_integer_opcode(code, TREE_TYPE(left));
    else if (representation == Representation::EMBEDDED_INTEGER &&
             (code == MIN_EXPR || code == MAX_EXPR))
        op = code == MIN_EXPR ? OP_SMIN : OP_SMAX;
    if (may_have_hoisted_tests && may_be_undefined_if_hoisted(assign))
        op = get_wrapping_opcode(op);
    if (op == OP_OPAQUE)
        return nullptr;
    const Term *a = translate(left, depth);
    const Term *b = translate(right, depth);
    if (a && (code == LSHIFT_EXPR || code == RSHIFT_EXPR))
        b = term_build_conversion(terms, b, a->width, false);
    return term_build_binary(terms, op, a, b);
}

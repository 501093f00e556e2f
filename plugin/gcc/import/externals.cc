// Translates any pure statement that the core does not interpret to an external operation.
#include "gcc/common/speculation.h"
#include "gcc/common/statements.h"
#include "gcc/import/values.h"

// Whether CALL is a function of its arguments alone, given that pointers are to read-only memory.
static bool is_pure_function(gcall *call) {
    switch (gimple_call_combined_fn(call)) {
    case CFN_BUILT_IN_STRLEN:
    case CFN_BUILT_IN_STRCMP:
    case CFN_BUILT_IN_STRNCMP:
    case CFN_BUILT_IN_MEMCMP:
        return true;
    default:
        break;
    }
    if (gimple_vuse(call) || !(gimple_call_flags(call) & ECF_CONST) || gimple_call_chain(call))
        return false;
    if (gimple_call_internal_p(call))
        return direct_internal_fn_p(gimple_call_internal_fn(call));
    return gimple_call_fndecl(call) && !is_compile_time_query(call);
}

const Term *ValueTranslator::build_external(const OperationKey &key, gimple *statement,
                                            const tree *operands, int depth) {
    if (statement && may_have_hoisted_tests && may_be_undefined_if_hoisted(statement))
        return nullptr;
    const Term *operand_terms[MAX_EXTERNAL_OPERANDS] = {};
    for (unsigned i = 0; i <= key.operand_count; i++) {
        // Under -frounding-math the result also depends on the rounding mode.
        if (key.types[i] && SCALAR_FLOAT_TYPE_P(key.types[i]) && flag_rounding_math)
            return nullptr;
        if (i < key.operand_count &&
            !(operand_terms[i] = key.types[i]
                                     ? translate(operands[i], depth)
                                     : translate_address_id(operands[i], READ_ONLY, depth)))
            return nullptr;
    }
    return term_build_external(terms, operations.find_or_add(key, statement), operand_terms);
}

const Term *ValueTranslator::translate_expression(gassign *assign, int depth) {
    tree_code code = gimple_assign_rhs_code(assign);
    tree operands[] = {gimple_assign_rhs1(assign), gimple_assign_rhs2(assign)};
    // Reinterpreting a float as an integer would expose the payload of a NaN, which range-ops and
    // the encoding do not track; so references such as VIEW_CONVERT_EXPR are left out.
    if (TREE_CODE_CLASS(code) != tcc_unary && TREE_CODE_CLASS(code) != tcc_binary)
        return nullptr;
    OperationKey key = {OperationKey::EXPRESSION, code, nullptr, gimple_num_ops(assign) - 1, {}};
    for (unsigned i = 0; i < key.operand_count; i++)
        key.types[i] = TREE_TYPE(operands[i]);
    key.types[key.operand_count] = TREE_TYPE(gimple_assign_lhs(assign));
    return build_external(key, assign, operands, depth);
}

const Term *ValueTranslator::translate_call(gcall *call, int depth) {
    unsigned count = gimple_call_num_args(call);
    if (count == 0 || count > MAX_EXTERNAL_OPERANDS || !is_pure_function(call))
        return nullptr;
    combined_fn function = gimple_call_combined_fn(call);
    OperationKey key = {OperationKey::CALL,
                        function,
                        function == CFN_LAST ? gimple_call_fndecl(call) : nullptr,
                        count,
                        {}};
    tree operands[MAX_EXTERNAL_OPERANDS];
    for (unsigned i = 0; i < count; i++) {
        operands[i] = gimple_call_arg(call, i);
        if (!gimple_vuse(call) || !POINTER_TYPE_P(TREE_TYPE(operands[i])))
            key.types[i] = TREE_TYPE(operands[i]);
        else if (classify_address(operands[i], READ_ONLY) != AddressClass::ALWAYS)
            return nullptr;
    }
    key.types[count] = TREE_TYPE(gimple_call_lhs(call));
    return build_external(key, key.target || gimple_vuse(call) ? nullptr : call, operands, depth);
}

// The result is valid only where the base of REFERENCE is a read-only object.
const Term *ValueTranslator::translate_constant_load(tree reference, int depth) {
    struct Names {
        OperationKey key;
        tree operands[MAX_EXTERNAL_OPERANDS];
    } names = {{OperationKey::LOAD, ERROR_MARK, reference, 0, {}}, {}};
    auto add_name = [](tree parent, tree *operand, void *data) {
        auto &[key, operands] = *static_cast<Names *>(data);
        if (TREE_CODE(*operand) != SSA_NAME)
            return true;
        if (key.operand_count == MAX_EXTERNAL_OPERANDS)
            return false;
        key.types[key.operand_count] = TREE_CODE(parent) == MEM_REF ? nullptr : TREE_TYPE(*operand);
        operands[key.operand_count++] = *operand;
        return true;
    };
    if (!has_plain_layout(reference) || !for_each_index(&reference, add_name, &names) ||
        !names.key.operand_count)
        return nullptr;
    names.key.types[names.key.operand_count] = TREE_TYPE(reference);
    return build_external(names.key, nullptr, names.operands, depth);
}

const Term *ValueTranslator::translate_load(gassign *load, int depth) {
    tree reference = gimple_assign_rhs1(load), base = strip_components(reference);
    if (gimple_has_volatile_ops(load))
        return nullptr;
    tree pointer = TREE_CODE(base) == MEM_REF ? TREE_OPERAND(base, 0) : nullptr;
    AddressClass address_class = pointer                     ? classify_address(pointer, READ_ONLY)
                                 : is_read_only_object(base) ? AddressClass::ALWAYS
                                                             : AddressClass::NEVER;
    const Term *constant =
        address_class == AddressClass::NEVER ? nullptr : translate_constant_load(reference, depth);
    if (constant && address_class == AddressClass::ALWAYS)
        return constant;
    const Term *variable = loads ? loads->translate_load(load, depth) : nullptr;
    if (!constant || !variable)
        return variable;
    const Term *is_variable = term_build_comparison(
        terms, OP_UCMP, IF_EQUAL, translate_address_id(pointer, READ_ONLY, depth),
        term_build_constant(terms, ADDRESS_ID_WIDTH, 0));
    const Term *either = term_build_select(terms, is_variable, variable, constant);
    return either ? either : variable;
}

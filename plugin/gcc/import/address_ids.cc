// Tracks which constant address a pointer holds, as a second term beside that of its value. GCC's
// folder can then load from the address or compare it, once PHI translation has selected one.
#include "gcc/common/statements.h"
#include "gcc/import/values.h"

extern "C" {
#include "core/support/params.h"
}

// Returns the pointer from which ASSIGN computes its result by copying or adding, or null.
static tree get_source_pointer(gassign *assign) {
    tree first = gimple_assign_rhs1(assign);
    switch (gimple_assign_rhs_code(assign)) {
    CASE_CONVERT:
        return POINTER_TYPE_P(TREE_TYPE(first)) ? first : nullptr;
    case SSA_NAME:
    case POINTER_PLUS_EXPR:
        return first;
    case ADDR_EXPR:
        return is_gimple_min_invariant(first) ? first : nullptr;
    default:
        return nullptr;
    }
}

static AddressClass merge_classes(AddressClass a, AddressClass b) {
    return a == AddressClass::UNCLASSIFIED || a == b ? b : AddressClass::SOMETIMES;
}

AddressClass ValueTranslator::classify_definition(gimple *definition, ObjectFilter filter,
                                                  int depth) {
    if (auto *phi = dyn_cast<gphi *>(definition)) {
        AddressClass merged = AddressClass::UNCLASSIFIED;
        for (unsigned i = 0; i < gimple_phi_num_args(phi); i++)
            merged =
                merge_classes(merged, classify_address(gimple_phi_arg_def(phi, i), filter, depth));
        // An address that is constant only on entry to a loop would lead to peeling.
        return merged == AddressClass::SOMETIMES && bb_loop_header_p(gimple_bb(phi))
                   ? AddressClass::NEVER
                   : merged;
    }
    auto *assign = dyn_cast<gassign *>(definition);
    if (assign && gimple_assign_rhs_code(assign) == COND_EXPR)
        return merge_classes(classify_address(gimple_assign_rhs2(assign), filter, depth),
                             classify_address(gimple_assign_rhs3(assign), filter, depth));
    tree source = assign ? get_source_pointer(assign) : nullptr;
    return source ? classify_address(source, filter, depth) : AddressClass::NEVER;
}

ValueTranslator::AddressId &ValueTranslator::get_address_id(tree name, ObjectFilter filter) {
    if (!address_ids)
        address_ids.emplace();
    return address_ids->get_or_insert(int(2 * SSA_NAME_VERSION(name) + filter));
}

AddressClass ValueTranslator::classify_address(tree pointer, ObjectFilter filter, int depth) {
    if (TREE_CODE(pointer) == ADDR_EXPR) {
        tree object = get_base_address(TREE_OPERAND(pointer, 0));
        return is_gimple_min_invariant(pointer) && TREE_CODE(object) != MEM_REF &&
                       TREE_CODE(object) != LABEL_DECL &&
                       (filter == ANY_OBJECT || is_read_only_object(object))
                   ? AddressClass::ALWAYS
                   : AddressClass::NEVER;
    }
    if (TREE_CODE(pointer) != SSA_NAME || SSA_NAME_IS_DEFAULT_DEF(pointer) ||
        gimple_vuse(SSA_NAME_DEF_STMT(pointer)))
        return AddressClass::NEVER;
    AddressClass &cached = get_address_id(pointer, filter).address_class;
    if (cached != AddressClass::UNCLASSIFIED)
        return cached;
    // This is the result within a cycle of definitions, and at the depth limit.
    cached = AddressClass::NEVER;
    if (depth == params.max_address_depth)
        return cached;
    AddressClass result = classify_definition(SSA_NAME_DEF_STMT(pointer), filter, depth + 1);
    return get_address_id(pointer, filter).address_class = result;
}

const Term *ValueTranslator::translate_derived_address(gassign *assign, ObjectFilter filter,
                                                       int depth) {
    if (gimple_assign_rhs_code(assign) == COND_EXPR) {
        const Term *condition = translate_truth(gimple_assign_rhs1(assign), depth);
        const Term *if_true = translate_address_id(gimple_assign_rhs2(assign), filter, depth);
        return term_build_select(terms, condition, if_true,
                                 translate_address_id(gimple_assign_rhs3(assign), filter, depth));
    }
    const Term *source = translate_address_id(get_source_pointer(assign), filter, depth);
    if (gimple_assign_rhs_code(assign) != POINTER_PLUS_EXPR)
        return source;
    OperationKey key = {
        OperationKey::ADDRESS_PLUS, ERROR_MARK, nullptr, 2, {nullptr, sizetype, nullptr}};
    const Term *operands[] = {source, translate(gimple_assign_rhs2(assign), depth)};
    return term_build_external(terms, operations.find_or_add(key, nullptr), operands);
}

const Term *ValueTranslator::translate_address_id(tree pointer, ObjectFilter filter, int depth) {
    if (classify_address(pointer, filter) == AddressClass::NEVER)
        return term_build_constant(terms, ADDRESS_ID_WIDTH, 0);
    if (TREE_CODE(pointer) == ADDR_EXPR) {
        std::optional<uint64_t> id = operations.find_or_add_address(pointer);
        return id ? term_build_constant(terms, ADDRESS_ID_WIDTH, *id) : nullptr;
    }
    if (const Term *cached = get_address_id(pointer, filter).term)
        return cached;
    if (depth >= params.max_expression_depth)
        return nullptr;
    auto *phi = dyn_cast<gphi *>(SSA_NAME_DEF_STMT(pointer));
    const Term *term =
        phi ? build_phi({phi, PhiOrigin::ADDRESS_ID, filter}, ADDRESS_ID_WIDTH, nullptr)
            : translate_derived_address(as_a<gassign *>(SSA_NAME_DEF_STMT(pointer)), filter,
                                        depth + 1);
    return get_address_id(pointer, filter).term = term;
}

const Term *ValueTranslator::translate_may_be_equal(tree left, tree right, int depth) {
    if (!POINTER_TYPE_P(TREE_TYPE(left)) ||
        classify_address(right, ANY_OBJECT) == AddressClass::NEVER ||
        classify_address(left, ANY_OBJECT) == AddressClass::NEVER)
        return nullptr;
    const Term *ids[] = {translate_address_id(left, ANY_OBJECT, depth),
                         translate_address_id(right, ANY_OBJECT, depth)};
    if (!ids[0] || !ids[1] || !(ids[0]->has_phi || ids[1]->has_phi))
        return nullptr;
    OperationKey key = {
        OperationKey::MAY_BE_EQUAL, ERROR_MARK, nullptr, 2, {nullptr, nullptr, boolean_type_node}};
    return term_build_external(terms, operations.find_or_add(key, nullptr), ids);
}

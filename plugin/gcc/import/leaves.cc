// Translates constants and addresses, and builds leaves with GCC's global ranges.
#include "gcc/import/values.h"

const Term *ValueTranslator::translate_constant(tree constant) {
    std::optional<uint64_t> pattern;
    if (TREE_CODE(constant) == INTEGER_CST || TREE_CODE(constant) == REAL_CST)
        pattern = encoding.encode(constant);
    return pattern ? term_build_constant(terms, get_term_width(TREE_TYPE(constant)), *pattern)
                   : nullptr;
}

const Term *ValueTranslator::translate_object_address(tree object, unsigned width) {
    if (TREE_CODE(object) == LABEL_DECL) {
        basic_block target =
            DECL_CONTEXT(object) == current_function_decl ? label_to_block(cfun, object) : nullptr;
        return target ? term_build_label(terms, width, map.get_id(target)) : nullptr;
    }
    if (!object_addresses)
        object_addresses.emplace();
    const Term *&address = object_addresses->get_or_insert(object);
    if (!address) {
        // A weak symbol may be null, and so may any under -fno-delete-null-pointer-checks.
        symtab_node *symbol =
            DECL_P(object) && decl_in_symtab_p(object) ? symtab_node::get(object) : nullptr;
        bool is_nonzero =
            symbol ? symbol->nonzero_address() : CONSTANT_CLASS_P(object) || auto_var_p(object);
        Range range;
        range_set(&range, width, is_nonzero, get_width_mask(width));
        address = term_build_opaque(terms, width, ENTRY_BLOCK_ID, &range);
    }
    return address;
}

static bool is_never_null(tree name) {
    gimple *definition = SSA_NAME_DEF_STMT(name);
    tree variable = SSA_NAME_IS_DEFAULT_DEF(name) ? SSA_NAME_VAR(name) : nullptr;
    if (variable && TREE_CODE(variable) == PARM_DECL && nonnull_arg_p(variable))
        return true;
    if (auto *call = dyn_cast<gcall *>(definition))
        if (gimple_call_nonnull_result_p(call))
            return true;
    // The null flag of the points-to set is only reliable once VRP has computed it.
    const ptr_info_def *info = SSA_NAME_PTR_INFO(name);
    return cfun->after_inlining && info && !info->pt.null;
}

const Term *ValueTranslator::build_leaf(tree name) {
    tree type = TREE_TYPE(name);
    unsigned width = get_term_width(type);
    Range range;
    range_set_varying(&range, width);
    if (POINTER_TYPE_P(type)) {
        range.intervals[0].lo = is_never_null(name);
    } else if ((SSA_NAME_RANGE_INFO(name) || get_representation(type) != Representation::INTEGER) &&
               value_range::supports_type_p(type)) {
        value_range global(type);
        gimple_range_global(global, name);
        if (!global.undefined_p())
            range = encoding.encode_range(type, global);
    }
    if (auto *phi = dyn_cast<gphi *>(SSA_NAME_DEF_STMT(name)))
        return build_phi({phi, PhiOrigin::RESULT, 0}, width, &range);
    return term_build_opaque(terms, width, map.get_defining_block(name), &range);
}

// Deriving warning conditions from memory references and from the arguments of calls.
#include "gcc/import/warning_conditions.h"

#include "gcc/common/statements.h"
#include "gcc/import/float_conditions.h"

extern "C" {
#include "core/support/params.h"
}

namespace {

tree get_freed_pointer(gcall *call) {
    tree callee = gimple_call_fndecl(call);
    unsigned position = callee ? fndecl_dealloc_argno(callee) : UINT_MAX;
    return position < gimple_call_num_args(call) ? gimple_call_arg(call, position) : nullptr;
}

struct ConditionCollector {
    ValueTranslator &values;
    ComparedAddresses &addresses;
    WarningConditions *conditions;

    void add(const Term *condition) {
        if (condition && condition->leaf_count)
            *PUSH(values.graph.arena, *conditions) = test_build_if(&values.graph, condition);
    }

    void add_upper_bound(tree value, uint64_t limit) {
        if (TREE_CODE(value) != SSA_NAME)
            return;
        const Term *extended = term_build_conversion(values.terms, values.translate(value),
                                                     MAX_WIDTH, !TYPE_UNSIGNED(TREE_TYPE(value)));
        add(term_build_comparison(values.terms, OP_UCMP, IF_GREATER, extended,
                                  term_build_constant(values.terms, MAX_WIDTH, limit)));
    }

    // Adds the conditions that POINTER, or a pointer that it is derived from, is null, and that an
    // offset added to it leaves fewer than REQUIRED_SIZE bytes of a known object.
    void add_invalid_pointer(tree pointer, uint64_t required_size, int depth = 0) {
        if (TREE_CODE(pointer) != SSA_NAME || !POINTER_TYPE_P(TREE_TYPE(pointer)))
            return;
        add(values.translate_comparison(EQ_EXPR, pointer, build_zero_cst(TREE_TYPE(pointer))));
        auto *assign = dyn_cast<gassign *>(SSA_NAME_DEF_STMT(pointer));
        if (!assign || depth == params.max_address_depth)
            return;
        tree source = gimple_assign_rhs1(assign);
        if (gimple_assign_rhs_code(assign) == POINTER_PLUS_EXPR) {
            if (TREE_CODE(source) == ADDR_EXPR && get_object_size(source) >= required_size)
                add_upper_bound(gimple_assign_rhs2(assign),
                                get_object_size(source) - required_size);
            add_invalid_pointer(source, required_size, depth + 1);
        } else if (TREE_CODE(source) == ADDR_EXPR) {
            add_reference(TREE_OPERAND(source, 0), true, depth + 1);
        }
    }

    // An argument of a sprintf function that is printed, or is a width, can overflow CAPACITY.
    void add_formatted_arguments(gcall *call, uint64_t capacity) {
        tree attribute = lookup_attribute("format", TYPE_ATTRIBUTES(gimple_call_fntype(call)));
        if (!attribute || capacity == get_object_size(null_pointer_node))
            return;
        auto first = unsigned(tree_to_uhwi(TREE_VALUE(TREE_CHAIN(TREE_VALUE(attribute)))));
        const char *format = first - 1 < gimple_call_num_args(call)
                                 ? c_getstr(gimple_call_arg(call, first - 1))
                                 : nullptr;
        if (!format)
            return;
        // The characters for one number, if the conversions of the others print one each.
        auto conversion_count = int64_t(gimple_call_num_args(call) - first);
        int64_t digit_count = int64_t(capacity) - int64_t(strlen(format)) + conversion_count;
        uint64_t limit = 0;
        for (; digit_count > 0 && limit < UINT64_MAX / 10; digit_count--)
            limit = limit * 10 + 9;
        for (unsigned i = first; i < gimple_call_num_args(call); i++) {
            if (!INTEGRAL_TYPE_P(TREE_TYPE(gimple_call_arg(call, i))))
                continue;
            add_upper_bound(gimple_call_arg(call, i),
                            strchr(format, '*') ? MIN(capacity - 1, limit) : limit);
        }
    }

    // Adds a condition for each PHI argument of POINTER with fewer than REQUIRED_SIZE bytes.
    void add_small_objects(tree pointer, uint64_t required_size) {
        auto *phi =
            TREE_CODE(pointer) == SSA_NAME ? dyn_cast<gphi *>(SSA_NAME_DEF_STMT(pointer)) : nullptr;
        for (unsigned i = 0; phi && i < gimple_phi_num_args(phi); i++) {
            tree address = gimple_phi_arg_def(phi, i);
            if (TREE_CODE(address) == ADDR_EXPR && get_object_size(address) < required_size)
                add(values.translate_comparison(EQ_EXPR, pointer, address));
        }
    }

    // Adds a condition for each address that GCC may substitute for POINTER, if OFFSET from there
    // is out of bounds. The access may be to an adjacent object, so GCC would also miscompile it.
    void add_substituted_addresses(tree pointer, HOST_WIDE_INT offset, int depth = 0) {
        if (TREE_CODE(pointer) != SSA_NAME)
            return;
        for (const ComparedAddress &compared : addresses.find_addresses(pointer))
            if (compared.is_out_of_bounds(offset))
                add(values.translate_comparison(EQ_EXPR, pointer, compared.address));
        auto *assign = dyn_cast<gassign *>(SSA_NAME_DEF_STMT(pointer));
        if (!assign || gimple_assign_rhs_code(assign) != POINTER_PLUS_EXPR ||
            depth == params.max_address_depth)
            return;
        tree step = gimple_assign_rhs2(assign);
        if (TREE_CODE(step) != INTEGER_CST ||
            !__builtin_add_overflow(offset, int_cst_value(step), &offset))
            add_substituted_addresses(gimple_assign_rhs1(assign), offset, depth + 1);
    }

    static uint64_t get_object_size(tree pointer) {
        uint64_t max_size = tree_to_uhwi(TYPE_MAX_VALUE(ptrdiff_type_node));
        if (TREE_CODE(pointer) != ADDR_EXPR)
            return max_size;
        tree object = TREE_OPERAND(pointer, 0);
        if (TREE_CODE(object) == ARRAY_REF)
            object = TREE_OPERAND(object, 0);
        HOST_WIDE_INT bytes = int_size_in_bytes(TREE_TYPE(object));
        return bytes > 0 ? uint64_t(bytes) : max_size;
    }

    void add_reference(tree reference, bool is_access, int depth = 0) {
        for (; handled_component_p(reference); reference = TREE_OPERAND(reference, 0)) {
            tree max_index =
                TREE_CODE(reference) == ARRAY_REF ? array_ref_up_bound(reference) : nullptr;
            if (max_index && tree_fits_uhwi_p(max_index))
                add_upper_bound(TREE_OPERAND(reference, 1), tree_to_uhwi(max_index) + !is_access);
        }
        if (!is_access || !is_memory_reference(reference))
            return;
        add_invalid_pointer(TREE_OPERAND(reference, 0), 1, depth);
        add_substituted_addresses(TREE_OPERAND(reference, 0),
                                  int_cst_value(TREE_OPERAND(reference, 1)));
        HOST_WIDE_INT size = int_size_in_bytes(TREE_TYPE(reference));
        if (size > 0 && tree_fits_uhwi_p(TREE_OPERAND(reference, 1)))
            add_small_objects(TREE_OPERAND(reference, 0),
                              tree_to_uhwi(TREE_OPERAND(reference, 1)) + size);
    }

    void add_call(gcall *call) {
        tree callee = gimple_call_fndecl(call), type = gimple_call_fntype(call);
        if (!callee || !type)
            return;
        if (tree freed = get_freed_pointer(call)) {
            add_small_objects(freed, UINT64_MAX);
            return;
        }
        bool is_checked = fndecl_built_in_p(callee, BUILT_IN_NORMAL);
        for (const char *attribute : {"nonnull", "format", "access", "alloc_size"})
            is_checked = is_checked || lookup_attribute(attribute, TYPE_ATTRIBUTES(type));
        if (!is_checked)
            return;
        uint64_t capacity = get_object_size(null_pointer_node);
        for (unsigned i = 0; i < gimple_call_num_args(call); i++) {
            add_invalid_pointer(gimple_call_arg(call, i), 1);
            capacity = MIN(capacity, get_object_size(gimple_call_arg(call, i)));
        }
        for (unsigned i = 0; i < gimple_call_num_args(call); i++)
            if (types_compatible_p(TREE_TYPE(gimple_call_arg(call, i)), size_type_node))
                add_upper_bound(gimple_call_arg(call, i), capacity);
        if (gimple_call_num_args(call))
            add_formatted_arguments(call, get_object_size(gimple_call_arg(call, 0)));
    }
};

bool add_access(gimple *, tree, tree reference, void *collector) {
    static_cast<ConditionCollector *>(collector)->add_reference(reference, true);
    return false;
}

} // namespace

bool frees_used_pointer(const Graph &graph, const CfgMap &map, gcall *call) {
    const Block &arm = graph.blocks[map.get_id(call)];
    BlockId join = arm.out_count == 1 ? graph.edges[arm.first_out].to : NONE;
    if (join == NONE || graph.blocks[join].dominator != arm.dominator)
        return false;
    tree pointer = get_freed_pointer(call);
    if (!pointer || TREE_CODE(pointer) != SSA_NAME)
        return false;
    imm_use_iterator iterator;
    use_operand_p use;
    FOR_EACH_IMM_USE_FAST (use, iterator, pointer) {
        gimple *user = USE_STMT(use);
        if ((is_gimple_assign(user) || is_gimple_call(user)) &&
            graph_dominates(&graph, join, map.get_id(user)))
            return true;
    }
    return false;
}

void list_warning_conditions(ValueTranslator &values, ComparedAddresses &addresses, BlockId block,
                             WarningConditions *conditions) {
    ConditionCollector collector = {values, addresses, conditions};
    for (gimple_stmt_iterator at = gsi_start_nondebug_bb(values.map.blocks[block]); !gsi_end_p(at);
         gsi_next_nondebug(&at)) {
        gimple *statement = gsi_stmt(at);
        if (gimple_vuse(statement) && !gimple_clobber_p(statement))
            walk_stmt_load_store_ops(statement, &collector, add_access, add_access);
        auto_vec<const Term *> float_conditions;
        list_float_conditions(values, statement, float_conditions);
        for (const Term *condition : float_conditions)
            collector.add(condition);
        if (auto *call = dyn_cast<gcall *>(statement))
            collector.add_call(call);
        else if (is_gimple_assign(statement) && gimple_assign_rhs_code(statement) == ADDR_EXPR)
            collector.add_reference(TREE_OPERAND(gimple_assign_rhs1(statement), 0), false);
    }
}

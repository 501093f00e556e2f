// GCC hoists the load of a boolean out of its guard as a VIEW_CONVERT_EXPR to a byte, reuses it for
// loads of that byte, and still gives it the range [0, 1]. In a copy for nonzero it then becomes 1.
#include "gcc/apply/boolean_loads.h"

#include "gcc/common/gcc_headers.h"

void rewrite_widened_boolean_loads() {
    unsigned version;
    tree name;
    FOR_EACH_SSA_NAME(version, name, cfun) {
        auto *load = safe_dyn_cast<gassign *>(SSA_NAME_DEF_STMT(name));
        if (!load || gimple_assign_rhs_code(load) != VIEW_CONVERT_EXPR || !gimple_vuse(load) ||
            !gimple_bb(load) || !INTEGRAL_TYPE_P(TREE_TYPE(name)))
            continue;
        tree object = TREE_OPERAND(gimple_assign_rhs1(load), 0), type = TREE_TYPE(name);
        if (TREE_CODE(TREE_TYPE(object)) != BOOLEAN_TYPE)
            continue;
        // Unlike a MEM_REF, an element of a view needs no address.
        tree view = build1(VIEW_CONVERT_EXPR, build_array_type_nelts(type, 1), object);
        gimple_assign_set_rhs1(load,
                               build4(ARRAY_REF, type, view, integer_zero_node, nullptr, nullptr));
        gimple_assign_set_rhs_code(load, ARRAY_REF);
        update_stmt(load);
        reset_flow_sensitive_info(name);
    }
}

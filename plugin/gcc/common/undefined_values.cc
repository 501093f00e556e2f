// Follows each uninitialized value through PHIs, as -Wmaybe-uninitialized does.
#include "gcc/common/undefined_values.h"

void UndefinedValues::add(tree name) {
    if (!virtual_operand_p(name) && bitmap_set_bit(versions, int(SSA_NAME_VERSION(name))))
        names.safe_push(name);
}

UndefinedValues::UndefinedValues() {
    for (tree name : *DEFAULT_DEFS(cfun))
        if (!virtual_operand_p(name) && ssa_undefined_value_p(name, false))
            add(name);
    // The program may read the result of .DEFERRED_INIT, but GCC warns about it all the same.
    for (unsigned version = 1;
         flag_auto_var_init != AUTO_INIT_UNINITIALIZED && version < num_ssa_names; version++)
        if (tree name = ssa_name(version);
            name && gimple_call_internal_p(SSA_NAME_DEF_STMT(name), IFN_DEFERRED_INIT))
            add(name);
    for (unsigned i = 0; i < names.length(); i++) {
        imm_use_iterator iterator;
        use_operand_p use;
        FOR_EACH_IMM_USE_FAST (use, iterator, names[i])
            if (auto *phi = dyn_cast<gphi *>(USE_STMT(use)))
                add(gimple_phi_result(phi));
    }
}

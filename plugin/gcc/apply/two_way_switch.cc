// Creating and simplifying the index of a two-way switch.
#include "gcc/apply/two_way_switch.h"

gcond *add_two_way_switch(basic_block block, gswitch *original, uint64_t value) {
    tree index = gimple_switch_index(original);
    gcond *condition =
        gimple_build_cond(EQ_EXPR, index, build_int_cst(TREE_TYPE(index), value), nullptr, nullptr);
    gimple_set_location(condition, gimple_location(original));
    gimple_stmt_iterator at = gsi_last_bb(block);
    gsi_insert_after(&at, condition, GSI_NEW_STMT);
    return condition;
}

// Looks through the single-argument PHIs of copied blocks.
static gassign *get_defining_assignment(tree value) {
    while (TREE_CODE(value) == SSA_NAME && !SSA_NAME_OCCURS_IN_ABNORMAL_PHI(value)) {
        auto *phi = dyn_cast<gphi *>(SSA_NAME_DEF_STMT(value));
        if (!phi || gimple_phi_num_args(phi) != 1)
            return dyn_cast<gassign *>(SSA_NAME_DEF_STMT(value));
        value = gimple_phi_arg_def(phi, 0);
    }
    return nullptr;
}

static bool is_widened_flag(tree value) {
    gassign *cast = get_defining_assignment(value);
    if (!cast || !CONVERT_EXPR_CODE_P(gimple_assign_rhs_code(cast)))
        return false;
    tree type = TREE_TYPE(gimple_assign_rhs1(cast));
    return TYPE_PRECISION(type) == 1 && TYPE_UNSIGNED(type);
}

// GCC writes `c ? 8 : 0` as `(int)c << 3`, and then does not see that this is 8 if `(int)c` is 1.
void simplify_two_way_switch(gcond *condition) {
    gassign *shift =
        gimple_bb(condition) ? get_defining_assignment(gimple_cond_lhs(condition)) : nullptr;
    if (!shift || gimple_assign_rhs_code(shift) != LSHIFT_EXPR)
        return;
    tree flag = gimple_assign_rhs1(shift), amount = gimple_assign_rhs2(shift);
    if (!is_widened_flag(flag) || !tree_fits_shwi_p(amount) ||
        !integer_pow2p(gimple_cond_rhs(condition)) ||
        tree_log2(gimple_cond_rhs(condition)) != tree_to_shwi(amount))
        return;
    gimple_cond_set_lhs(condition, flag);
    gimple_cond_set_rhs(condition, build_one_cst(TREE_TYPE(flag)));
    update_stmt(condition);
}

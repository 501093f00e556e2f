// The values that reached the default label become explicit cases with the same label.
#include "gcc/apply/range_check.h"

#include "gcc/apply/noreturn_block.h"
#include "gcc/common/statements.h"

static widest_int get_lower_bound(tree label) { return wi::to_widest(CASE_LOW(label)); }

static widest_int get_upper_bound(tree label) {
    return wi::to_widest(CASE_HIGH(label) ? CASE_HIGH(label) : CASE_LOW(label));
}

std::optional<uint64_t> count_added_entries(gswitch *statement, IndexBounds bounds) {
    unsigned label_count = gimple_switch_num_labels(statement);
    if (label_count < 2 || is_unreachable_block(gimple_switch_default_bb(cfun, statement)))
        return std::nullopt;
    tree first = gimple_switch_label(statement, 1),
         last = gimple_switch_label(statement, label_count - 1);
    if (!types_compatible_p(TREE_TYPE(CASE_LOW(first)), TREE_TYPE(bounds.minimum)))
        return std::nullopt;
    widest_int below = get_lower_bound(first) - wi::to_widest(bounds.minimum);
    widest_int above = wi::to_widest(bounds.maximum) - get_upper_bound(last);
    widest_int added = wi::smax(below, 0) + wi::smax(above, 0);
    return wi::fits_uhwi_p(added) ? std::optional(added.to_uhwi()) : std::nullopt;
}

// GCC computes the length of the table in the type of the index, where it must not overflow.
static tree widen_index(gswitch *statement) {
    tree index = gimple_switch_index(statement);
    if (TYPE_UNSIGNED(TREE_TYPE(index)) ||
        TYPE_PRECISION(TREE_TYPE(index)) >= TYPE_PRECISION(intSI_type_node))
        return index;
    gimple_stmt_iterator at = gsi_for_stmt(statement);
    return gimple_convert(&at, true, GSI_SAME_STMT, gimple_location(statement), intSI_type_node,
                          index);
}

void remove_range_check(gswitch *statement, IndexBounds bounds, bool audit) {
    basic_block block = gimple_bb(statement);
    tree index = widen_index(statement), type = TREE_TYPE(index);
    tree default_label = CASE_LABEL(gimple_switch_default_label(statement));
    edge default_edge = gimple_switch_default_edge(cfun, statement);
    auto_vec<tree> cases;
    widest_int next = wi::to_widest(bounds.minimum);
    widest_int maximum = wi::to_widest(bounds.maximum);
    auto add_case = [&](const widest_int &first, const widest_int &last, tree label) {
        if (wi::les_p(first, last))
            cases.safe_push(build_case_label(wide_int_to_tree(type, first),
                                             first == last ? nullptr : wide_int_to_tree(type, last),
                                             label));
    };
    for (unsigned i = 1; i < gimple_switch_num_labels(statement); i++) {
        tree label = gimple_switch_label(statement, i);
        add_case(next, wi::smin(get_lower_bound(label) - 1, maximum), default_label);
        add_case(get_lower_bound(label), get_upper_bound(label), CASE_LABEL(label));
        next = wi::smax(next, get_upper_bound(label) + 1);
    }
    add_case(next, maximum, default_label);

    bool is_default_used = false;
    for (tree label : cases)
        is_default_used |= label_to_block(cfun, CASE_LABEL(label)) == default_edge->dest;
    basic_block new_default = create_noreturn_block(audit ? BUILT_IN_TRAP : BUILT_IN_UNREACHABLE);
    make_edge(block, new_default, 0)->probability = profile_probability::never();
    if (!is_default_used) {
        profile_probability remaining = default_edge->probability.invert();
        remove_edge(default_edge);
        for (edge e : block->succs)
            if (remaining.nonzero_p())
                e->probability /= remaining;
    }
    gswitch *replacement = gimple_build_switch(
        index, build_case_label(nullptr, nullptr, gimple_block_label(new_default)), cases);
    gimple_stmt_iterator at = gsi_for_stmt(statement);
    gsi_replace(&at, replacement, false);
}

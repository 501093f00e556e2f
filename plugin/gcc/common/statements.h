// Queries on GIMPLE statements and references that both importing and applying need.
#ifndef JT_STATEMENTS_H
#define JT_STATEMENTS_H

#include "gcc/common/cfg_map.h"

// Returns the `if`, `switch` or computed goto that ends BLOCK, or null.
[[nodiscard]] gimple *get_branch_statement(basic_block block);

inline bool is_unreachable_block(basic_block block) {
    return EDGE_COUNT(block->succs) == 0 && gimple_seq_unreachable_p(bb_seq(block));
}

// The operands of a condition of the form `a & b & ...` or `a | b | ...`.
struct ConditionOperands {
    tree at[MAX_BRANCH_OPERANDS];
    unsigned count; // 0 for a condition of any other form
    tree_code code; // BIT_AND_EXPR or BIT_IOR_EXPR
    bool is_negated;
};

[[nodiscard]] ConditionOperands split_condition(gcond *condition);

struct Comparison {
    tree_code code;
    tree left, right;
};

// Returns the comparison that STATEMENT branches on or assigns.
[[nodiscard]] std::optional<Comparison> get_comparison(gimple *statement);

// Whether NAME only feeds branches, through at most DEPTH operations and, if FOLLOWS_PHIS, PHIs.
[[nodiscard]] bool is_only_tested(tree name, bool follows_phis, int depth);

// Whether GCC folds CALL to what it knows about the arguments, such as __builtin_constant_p. The
// result is not a function of their values, and may differ in a copy.
[[nodiscard]] bool is_compile_time_query(gcall *call);

// False if REFERENCE has reverse storage order, a variable stride or a variable field offset.
[[nodiscard]] bool has_plain_layout(tree reference);

// Whether the contents of OBJECT never change and are known to GCC's folder.
[[nodiscard]] bool is_read_only_object(tree object);

// Makes the MEM_REF BASE relative to POINTER, an SSA name or an address, and clears its restrict
// tag. Returns false if the address is not at a constant offset from an object.
[[nodiscard]] bool set_base_pointer(tree base, tree pointer);

inline bool is_memory_reference(tree base) {
    return TREE_CODE(base) == MEM_REF || TREE_CODE(base) == TARGET_MEM_REF;
}

// Returns the innermost operand of REFERENCE, which carries its restrict tag. ao_ref_base and
// get_base_address reduce MEM[&decl] to the declaration, and so lose the tag.
inline tree strip_components(tree reference) {
    while (handled_component_p(reference))
        reference = TREE_OPERAND(reference, 0);
    return reference;
}

// The restrict tag of an inlined function holds for one call, not across loop iterations.
inline bool has_inlined_restrict(tree reference) {
    tree base = strip_components(reference);
    return is_memory_reference(base) && MR_DEPENDENCE_CLIQUE(base) > 1;
}

// Returns the executions of BLOCK per call of its function, or 0 if that is unknown.
[[nodiscard]] double get_block_frequency(basic_block block);

#endif

// Blocks without successors, for edges that are never taken.
#ifndef JT_NORETURN_BLOCK_H
#define JT_NORETURN_BLOCK_H

#include "gcc/common/gcc_headers.h"

// Returns a new block that calls FUNCTION, which is BUILT_IN_TRAP or BUILT_IN_UNREACHABLE.
inline basic_block create_noreturn_block(built_in_function function) {
    basic_block block = create_empty_bb(EXIT_BLOCK_PTR_FOR_FN(cfun)->prev_bb);
    add_bb_to_loop(block, current_loops->tree_root);
    block->count = profile_count::zero();
    gcall *call = gimple_build_call(builtin_decl_explicit(function), 0);
    gimple_call_set_ctrl_altering(call, true);
    gimple_stmt_iterator at = gsi_start_bb(block);
    gsi_insert_after(&at, call, GSI_NEW_STMT);
    mark_virtual_operands_for_renaming(cfun);
    return block;
}

#endif

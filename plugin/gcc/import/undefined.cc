// Sets the flags of a block from the uses in it.
#include "gcc/import/undefined.h"

#include "gcc/common/undefined_values.h"

static void mark_uses(Graph &graph, const CfgMap &map, tree name) {
    imm_use_iterator iterator;
    use_operand_p use;
    FOR_EACH_IMM_USE_FAST (use, iterator, name) {
        gimple *user = USE_STMT(use);
        if (is_gimple_debug(user))
            continue;
        Block &block = graph.blocks[map.get_id(user)];
        auto *phi = dyn_cast<gphi *>(user);
        block.uses_undefined |= !phi;
        // A variable that is declared in a loop is undefined through the PHI of the header.
        auto *source = dyn_cast<gphi *>(SSA_NAME_DEF_STMT(name));
        block.merges_undefined |= phi && (!source || bb_loop_header_p(gimple_bb(source)));
        if (phi && source && !bb_loop_header_p(gimple_bb(phi)))
            graph.blocks[map.get_id(gimple_phi_arg_edge(phi, PHI_ARG_INDEX_FROM_USE(use))->src)]
                .selects_undefined = true;
    }
}

void mark_undefined_values(Graph &graph, const CfgMap &map) {
    UndefinedValues undefined;
    for (tree name : undefined.names)
        mark_uses(graph, map, name);
}

// The correspondence between the blocks, edges and loops of the core's graph and those of GCC.
#ifndef JT_CFG_MAP_H
#define JT_CFG_MAP_H

#include "gcc/common/gcc_headers.h"

extern "C" {
#include "core/ir/graph.h"
}

struct CfgMap {
    basic_block *blocks; // by BlockId
    edge *edges;         // by EdgeId
    class loop **loops;  // by LoopId
    BlockId *block_ids;  // by the index of a basic block
    bool has_profile;    // whether the frequencies of the graph come from GCC's counts

    [[nodiscard]] BlockId get_id(basic_block block) const { return block_ids[block->index]; }

    [[nodiscard]] BlockId get_id(gimple *statement) const { return get_id(gimple_bb(statement)); }

    // A default definition belongs to the entry block.
    [[nodiscard]] BlockId get_defining_block(tree name) const {
        basic_block block = gimple_bb(SSA_NAME_DEF_STMT(name));
        return block ? get_id(block) : BlockId(ENTRY_BLOCK_ID);
    }
};

#endif

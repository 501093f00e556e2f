// Blocks are numbered in reverse postorder, and the exit block is left out.
#include "gcc/import/cfg.h"

static float get_probability(edge e) {
    constexpr gcov_type SCALE = 1 << 29;
    if (!e->probability.initialized_p())
        return 1.0F / float(EDGE_COUNT(e->src->succs));
    if (e->probability == profile_probability::always())
        return 1;
    profile_count scaled = profile_count::from_gcov_type(SCALE).apply_probability(e->probability);
    return float(scaled.to_gcov_type()) / float(SCALE);
}

static void import_edges(Graph &graph, CfgMap &map, basic_block block) {
    unsigned count = EDGE_COUNT(block->succs);
    // The true edge is successor 0.
    bool is_reversed = count == 2 && EDGE_SUCC(block, 1)->flags & EDGE_TRUE_VALUE;
    for (unsigned i = 0; i < count; i++) {
        edge e = EDGE_SUCC(block, is_reversed ? 1 - i : i);
        if (e->dest->index == EXIT_BLOCK)
            continue;
        map.edges[graph.edge_count] = e;
        Edge *added = graph_add_edge(&graph, map.get_id(e->src), map.get_id(e->dest), e->dest_idx);
        added->probability = get_probability(e);
        added->abnormal = (e->flags & EDGE_ABNORMAL) != 0;
        added->exceptional = (e->flags & EDGE_EH) != 0;
    }
}

// Returns the loop of block ID. In reverse postorder a header precedes the rest of its loop.
static LoopId import_loop(Graph &graph, CfgMap &map, BlockId id) {
    class loop *loop = map.blocks[id]->loop_father;
    if (loop->header != map.blocks[id])
        return graph.blocks[map.get_id(loop->header)].loop;
    LoopId parent = graph.blocks[map.get_id(loop_outer(loop)->header)].loop;
    graph.loops[graph.loop_count] = {id, parent, loop->unroll != 0};
    map.loops[graph.loop_count] = loop;
    return graph.loop_count++;
}

static void import_block(Graph &graph, CfgMap &map, BlockId id) {
    basic_block bb = map.blocks[id];
    Block &block = graph.blocks[id];
    import_edges(graph, map, bb);
    block.frequency = 1;
    if (id == ENTRY_BLOCK_ID)
        return;
    block.dominator = map.get_id(get_immediate_dominator(CDI_DOMINATORS, bb));
    block.loop = import_loop(graph, map, id);
    if (map.has_profile && bb->count.initialized_p()) {
        block.frequency =
            float(bb->count.to_gcov_type()) / float(map.blocks[0]->count.to_gcov_type());
        block.cold =
            !bb->count.nonzero_p() || (bb->count.ipa_p() && !maybe_hot_count_p(cfun, bb->count));
    }
}

static bool number_blocks(CfgMap &map, Arena *arena, uint32_t block_count) {
    int *order = NEW(arena, int, block_count);
    if (uint32_t(pre_and_rev_post_order_compute_fn(cfun, nullptr, order + 1, false)) !=
        block_count - 1)
        return false;
    order[0] = ENTRY_BLOCK;
    map.blocks = NEW(arena, basic_block, block_count);
    map.block_ids = NEW(arena, BlockId, last_basic_block_for_fn(cfun));
    for (BlockId id = 0; id < block_count; id++) {
        map.blocks[id] = BASIC_BLOCK_FOR_FN(cfun, order[id]);
        map.block_ids[order[id]] = id;
    }
    return true;
}

bool import_cfg(Graph &graph, CfgMap &map, Arena *arena, bool uses_profile) {
    uint32_t block_count = n_basic_blocks_for_fn(cfun) - 1;
    if (!number_blocks(map, arena, block_count))
        return false;
    graph_init(&graph, arena, block_count, n_edges_for_fn(cfun), number_of_loops(cfun));
    map.edges = NEW(arena, edge, n_edges_for_fn(cfun));
    map.loops = NEW(arena, class loop *, number_of_loops(cfun));
    map.has_profile = uses_profile && map.blocks[0]->count.nonzero_p();
    for (BlockId id = 0; id < block_count; id++)
        import_block(graph, map, id);
    graph_finish(&graph);
    return true;
}

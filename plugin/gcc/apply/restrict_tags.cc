// All calls in a loop share one clique, and only the back edge separates them. The tags that the
// vectorizers use are kept where possible: those in a loop of the inlined function, which GCC
// records as the owner of the clique, and those whose accesses always run together.
#include "gcc/apply/restrict_tags.h"

#include "gcc/common/statements.h"

namespace {

// Calls VISIT with each statement in BLOCK and the base of each of its references that has a tag.
void for_each_tag(basic_block block, auto visit) {
    for (auto at = gsi_start_nondebug_bb(block); !gsi_end_p(at); gsi_next_nondebug(&at))
        for (unsigned i = 0; i < gimple_num_ops(*at); i++) {
            tree operand = gimple_op(*at, i);
            if (operand && TREE_CODE(operand) == TREE_LIST)
                operand = TREE_VALUE(operand);
            // A masked load or store takes the address of its reference.
            if (operand &&
                (TREE_CODE(operand) == ADDR_EXPR || TREE_CODE(operand) == WITH_SIZE_EXPR))
                operand = TREE_OPERAND(operand, 0);
            if (operand && has_inlined_restrict(operand))
                visit(*at, strip_components(operand));
        }
}

void clear_tag(gimple *, tree base) { MR_DEPENDENCE_CLIQUE(base) = MR_DEPENDENCE_BASE(base) = 0; }

// Returns the outermost loop around BLOCK that is inside the call of CLIQUE, or null.
class loop *find_owner(basic_block block, unsigned clique) {
    class loop *owner = nullptr;
    for (class loop *loop = block->loop_father; loop_outer(loop); loop = loop_outer(loop))
        if (loop->owned_clique == clique)
            owner = loop;
    return owner;
}

bool is_invariant_load(gimple *statement) {
    ssa_op_iter iterator;
    tree operand;
    FOR_EACH_SSA_TREE_OPERAND (operand, statement, iterator, SSA_OP_USE)
        if (!expr_invariant_in_loop_p(gimple_bb(statement)->loop_father, operand))
            return false;
    return gimple_assign_load_p(statement);
}

struct CliqueBlocks {
    basic_block first, store_dominator;
    bool has_several;
    bool has_conditional; // some block may be skipped in an iteration of FIRST's loop
};

bool runs_in_each_iteration(basic_block block, class loop *loop) {
    return block->loop_father == loop && loop->latch &&
           dominated_by_p(CDI_DOMINATORS, loop->latch, block);
}

// An earlier call that has also accessed an address cannot have written it through another pointer.
bool runs_with_other_accesses(gimple *statement, unsigned clique, const CliqueBlocks &blocks) {
    class loop *owner = find_owner(gimple_bb(statement), clique);
    if (!owner)
        return !blocks.has_several || !blocks.has_conditional;
    return loop_depth(owner) == 1 || !blocks.store_dominator || !is_invariant_load(statement) ||
           dominated_by_p(CDI_DOMINATORS, blocks.store_dominator, gimple_bb(statement));
}

// Marks the loops of which PLAN copies an exit test.
void find_copied_exits(const Plan &plan, const CfgMap &map, bitmap loops) {
    for (BlockId id = 1; id < plan.graph->block_count; id++) {
        basic_block block = map.blocks[id];
        for (class loop *loop = block->loop_father;
             loop_outer(loop) && plan_is_duplicated(&plan, id); loop = loop_outer(loop))
            if (loop_exits_from_bb_p(loop, block))
                bitmap_set_bit(loops, loop->num);
    }
}

} // namespace

void clear_conditional_restrict_tags() {
    if (number_of_loops(cfun) <= 1)
        return;
    calculate_dominance_info(CDI_DOMINATORS);
    auto_vec<CliqueBlocks> cliques;
    cliques.safe_grow_cleared(cfun->last_clique + 1, true);
    basic_block block;
    FOR_EACH_BB_FN (block, cfun)
        for_each_tag(block, [&](gimple *statement, tree base) {
            CliqueBlocks &blocks = cliques[MR_DEPENDENCE_CLIQUE(base)];
            blocks.first = blocks.first ? blocks.first : block;
            blocks.has_several |= block != blocks.first;
            blocks.has_conditional |= !loop_outer(block->loop_father) ||
                                      !runs_in_each_iteration(block, blocks.first->loop_father);
            if (gimple_vdef(statement))
                blocks.store_dominator =
                    nearest_common_dominator(CDI_DOMINATORS, blocks.store_dominator, block);
        });
    FOR_EACH_BB_FN (block, cfun)
        if (loop_outer(block->loop_father))
            for_each_tag(block, [&](gimple *statement, tree base) {
                unsigned clique = MR_DEPENDENCE_CLIQUE(base);
                if (!runs_with_other_accesses(statement, clique, cliques[clique]))
                    clear_tag(statement, base);
            });
}

void clear_copied_restrict_tags(const Plan &plan, const CfgMap &map) {
    if (cfun->last_clique <= 1)
        return;
    auto_bitmap copied_exits;
    find_copied_exits(plan, map, copied_exits);
    for (BlockId id = 1; id < plan.graph->block_count; id++)
        for_each_tag(map.blocks[id], [&](gimple *statement, tree base) {
            class loop *owner = find_owner(map.blocks[id], MR_DEPENDENCE_CLIQUE(base));
            bool is_invalid = plan.graph->irreducible;
            // A copy of the header removes the back edge from some paths. A decided exit test may
            // let GCC unroll the loop, which renumbers only the cliques that have no owner.
            for (class loop *loop = owner ? loop_outer(owner) : map.blocks[id]->loop_father;
                 loop_outer(loop); loop = loop_outer(loop))
                is_invalid |= plan_is_duplicated(&plan, map.get_id(loop->header)) ||
                              (owner && bitmap_bit_p(copied_exits, loop->num));
            if (is_invalid)
                clear_tag(statement, base);
        });
}

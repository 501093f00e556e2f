// The first version of each block keeps the basic block, and the others are copied from it while it
// is unmodified. Then all branches are decided and all edges redirected.
#include "gcc/apply/duplicate.h"

#include "gcc/apply/loop_tree.h"
#include "gcc/apply/noreturn_block.h"
#include "gcc/apply/profile_counts.h"
#include "gcc/apply/restrict_tags.h"
#include "gcc/apply/two_way_switch.h"
#include "gcc/common/statements.h"

namespace {

// The basic blocks of a version. They differ only if a multiway branch has been split off its
// block.
struct VersionBlocks {
    basic_block head, tail;
};

class Duplicator {
  public:
    Duplicator(const Plan &plan, const CfgMap &map, bool audit, vec<gcond *> &two_way_switches)
        : map(map), graph(*plan.graph), plan(plan), audit(audit),
          two_way_switches(two_way_switches),
          version_blocks(NEW(graph.arena, VersionBlocks, plan.versions.count)),
          cfg_edges(NEW(graph.arena, edge, plan.edges.count)),
          switches(NEW(graph.arena, gswitch *, graph.block_count)) {}

    void apply() {
        clear_copied_restrict_tags(plan, map);
        free_dominance_info(CDI_DOMINATORS);
        free_dominance_info(CDI_POST_DOMINATORS);
        invalidate_stale_loops(plan, map);
        initialize_original_copy_tables();
        // Otherwise copying a header would remove the loop from the loop tree, with its pragmas.
        for (LoopId loop = 1; loop < graph.loop_count; loop++)
            set_loop_copy(map.loops[loop], map.loops[loop]);
        for (BlockId block = 0; block < graph.block_count; block++)
            create_versions(block);
        free_original_copy_tables();

        for (VersionId id = 0; id < plan.versions.count; id++)
            if (plan.versions.at[id].alive)
                apply_decision(id);
        for (VersionId id = 0; id < plan.versions.count; id++)
            if (plan.versions.at[id].alive)
                connect_version(id);
        loops_state_set(LOOPS_NEED_FIXUP);
    }

  private:
    const CfgMap &map;
    Graph &graph;
    const Plan &plan;
    bool audit;
    vec<gcond *> &two_way_switches;
    VersionBlocks *version_blocks; // by version
    edge *cfg_edges;               // by version edge
    gswitch **switches;            // by block: the switch that a two-way switch replaces
    basic_block trap = nullptr;

    static void copy_phi_arguments(edge from, edge to) {
        for (gphi_iterator at = gsi_start_phis(from->dest); !gsi_end_p(at); gsi_next(&at))
            add_phi_arg(at.phi(), PHI_ARG_DEF_FROM_EDGE(at.phi(), from), to,
                        gimple_phi_arg_location_from_edge(at.phi(), from));
    }

    static basic_block copy_block(basic_block original) {
        basic_block copy = duplicate_block(original, nullptr, original);
        for (unsigned i = 0; i < EDGE_COUNT(original->succs); i++)
            copy_phi_arguments(EDGE_SUCC(original, i), EDGE_SUCC(copy, i));
        return copy;
    }

    // Moves an N-way branch to its own block, so that a decided copy is not created with N edges.
    VersionBlocks split_off_branch(BlockId id) const {
        basic_block block = map.blocks[id];
        gimple *branch = plan_is_duplicated(&plan, id) ? get_branch_statement(block) : nullptr;
        if (!branch || is_a<gcond *>(branch) || is_audited(branch))
            return {block, block};
        gimple_stmt_iterator before = gsi_for_stmt(branch);
        gsi_prev(&before);
        return {block, split_block(block, gsi_stmt(before))->dest};
    }

    bool is_audited(gimple *branch) const { return audit && !is_a<ggoto *>(branch); }

    VersionBlocks copy_version(VersionBlocks original, const Version &version) const {
        basic_block head = copy_block(original.head);
        if (original.tail == original.head)
            return {head, head};
        remove_edge(single_succ_edge(head));
        if (decision_is_undecided(version.decision)) {
            basic_block tail = copy_block(original.tail);
            make_single_succ_edge(head, tail, EDGE_FALLTHRU);
            return {head, tail};
        }
        for (uint32_t index = 0; index < version.edge_count; index++) {
            edge original_edge = map.edges[plan.edges.at[version.first_edge + index].edge];
            copy_phi_arguments(original_edge, make_edge(head, original_edge->dest, 0));
        }
        return {head, head};
    }

    void create_versions(BlockId block) {
        VersionBlocks original = split_off_branch(block);
        FOR_EACH_VERSION (id, &plan, block) {
            const Version &version = plan.versions.at[id];
            if (version.decision.two_way_switch)
                switches[block] = as_a<gswitch *>(get_branch_statement(original.tail));
            bool keeps_block = id == plan.first[block];
            version_blocks[id] = keeps_block ? original : copy_version(original, version);
            for (uint32_t index = version.first_edge;
                 index < version.first_edge + version.edge_count; index++) {
                edge original_edge = map.edges[plan.edges.at[index].edge];
                cfg_edges[index] = keeps_block
                                       ? original_edge
                                       : find_edge(version_blocks[id].tail, original_edge->dest);
            }
        }
    }

    basic_block get_trap_block() {
        if (!trap)
            trap = create_noreturn_block(BUILT_IN_TRAP);
        return trap;
    }

    // Removes BRANCH, which may be null, and the edges of BLOCK that VERSION does not have.
    void remove_other_edges(const Version &version, basic_block block, gimple *branch) {
        edge *kept = &cfg_edges[version.first_edge];
        auto_vec<edge> others;
        for (edge e : block->succs)
            if (e != kept[0] && e != kept[version.edge_count - 1])
                others.safe_push(e);
        for (uint32_t i = 0; i < version.edge_count; i++)
            kept[i]->probability = version.edge_count == 1 ? profile_probability::always()
                                                           : profile_probability::even();
        if (branch && is_audited(branch)) {
            for (edge e : others) {
                e->probability = profile_probability::never();
                redirect_edge_var_map_clear(redirect_edge_and_branch(e, get_trap_block()));
            }
            return;
        }
        if (branch) {
            gimple_stmt_iterator at = gsi_for_stmt(branch);
            gsi_remove(&at, true);
        }
        for (edge e : others)
            remove_edge(e);
        kept[0]->flags &= ~(EDGE_TRUE_VALUE | EDGE_FALSE_VALUE | EDGE_ABNORMAL);
        if (version.decision.two_way_switch)
            end_with_two_way_switch(version, block);
        else
            kept[0]->flags |= EDGE_FALLTHRU;
    }

    void end_with_two_way_switch(const Version &version, basic_block block) const {
        two_way_switches.safe_push(add_two_way_switch(block, switches[version.block],
                                                      version.decision.two_way_switch->value));
        cfg_edges[version.first_edge]->flags |= EDGE_TRUE_VALUE;
        cfg_edges[version.first_edge + 1]->flags |= EDGE_FALSE_VALUE;
    }

    static void drop_operands(gcond *condition, unsigned dropped) {
        ConditionOperands operands = split_condition(condition);
        gimple_stmt_iterator at = gsi_for_stmt(condition);
        tree remaining = nullptr;
        for (unsigned i = 0; i < operands.count; i++) {
            if (dropped >> i & 1)
                continue;
            if (!remaining) {
                remaining = operands.at[i];
                continue;
            }
            gassign *combined = gimple_build_assign(make_ssa_name(TREE_TYPE(remaining)),
                                                    operands.code, remaining, operands.at[i]);
            gimple_set_location(combined, gimple_location(condition));
            gsi_insert_before(&at, combined, GSI_SAME_STMT);
            remaining = gimple_assign_lhs(combined);
        }
        gimple_cond_set_lhs(condition, remaining);
        update_stmt(condition);
    }

    void apply_decision(VersionId id) {
        const Version &version = plan.versions.at[id];
        basic_block block = version_blocks[id].tail;
        if (!decision_is_undecided(version.decision))
            remove_other_edges(version, block, get_branch_statement(block));
        else if (version.decision.dropped_operands)
            drop_operands(as_a<gcond *>(get_branch_statement(block)),
                          version.decision.dropped_operands);
    }

    void connect_version(VersionId id) const {
        const Version &version = plan.versions.at[id];
        set_block_count(plan, map, version, version_blocks[id].head);
        set_block_count(plan, map, version, version_blocks[id].tail);
        for (uint32_t i = version.first_edge; i < version.first_edge + version.edge_count; i++) {
            const VersionEdge &planned = plan.edges.at[i];
            edge e = cfg_edges[i];
            set_edge_probability(plan, map, version, planned, e);
            if (e->dest != version_blocks[planned.to].head)
                flush_pending_stmts(redirect_edge_and_branch(e, version_blocks[planned.to].head));
        }
    }
};

} // namespace

void apply_plan(const Plan &plan, const CfgMap &map, bool audit, vec<gcond *> &two_way_switches) {
    Duplicator(plan, map, audit, two_way_switches).apply();
}

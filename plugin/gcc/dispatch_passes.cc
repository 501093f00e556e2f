// Finds the jump tables, asks the core about each, and applies and reports its decisions.
#include "gcc/dispatch_passes.h"

#include "gcc/apply/dispatch_copy.h"
#include "gcc/apply/range_check.h"
#include "gcc/common/statements.h"
#include "gcc/import/cfg.h"
#include "gcc/remarks.h"

extern "C" {
#include "core/planner/dispatch.h"
#include "core/support/params.h"
}

namespace {

constexpr pass_data DISPATCH_COPY_PASS_DATA = {
    RTL_PASS, "jtplugin", OPTGROUP_OTHER, TV_NONE, 0, 0, 0, 0, 0};

IndexBounds get_index_bounds(gimple_ranger &ranger, gswitch *statement) {
    tree index = gimple_switch_index(statement), type = TREE_TYPE(index);
    int_range_max range;
    if (!ranger.range_of_expr(range, index, statement) || range.undefined_p())
        range.set_varying(type);
    return {wide_int_to_tree(type, range.lower_bound()),
            wide_int_to_tree(type, range.upper_bound())};
}

class RangeCheckPass : public gimple_opt_pass {
  public:
    explicit RangeCheckPass(const Options &options)
        : gimple_opt_pass(GIMPLE_PASS_DATA, g), options(options) {}

    // At -Og a debugger may assign any value to the index.
    bool gate(function *) final { return is_threading_enabled() && !optimize_debug; }

    unsigned execute(function *) final {
        auto_vec<gswitch *> switches;
        basic_block block;
        FOR_EACH_BB_FN (block, cfun)
            if (auto *statement = EDGE_COUNT(block->succs) > 2
                                      ? safe_dyn_cast<gswitch *>(*gsi_last_bb(block))
                                      : nullptr)
                switches.safe_push(statement);
        if (switches.is_empty())
            return 0;
        PassTimer timer;
        run_without_dump([] { loop_optimizer_init(AVOID_CFG_MODIFICATIONS); });
        calculate_dominance_info(CDI_DOMINATORS);
        Arena arena = {};
        auto_vec<Removal> removals;
        select_removals(&arena, switches, removals);
        arena_free(&arena);
        loop_optimizer_finalize();
        if (removals.is_empty())
            return 0;
        free_dominance_info(CDI_DOMINATORS);
        for (const Removal &removal : removals)
            remove_range_check(removal.statement, removal.bounds, options.audit);
        loops_state_set(LOOPS_NEED_FIXUP);
        return TODO_cleanup_cfg | TODO_update_ssa_only_virtuals;
    }

  private:
    struct Removal {
        gswitch *statement;
        IndexBounds bounds;
    };

    const Options &options;

    void select_removals(Arena *arena, const vec<gswitch *> &switches,
                         vec<Removal> &removals) const {
        Graph graph;
        CfgMap map = {};
        if (!import_cfg(graph, map, arena, true))
            return;
        Settings settings = get_function_settings(options, instances[INSTANCE_FINAL]);
        gimple_ranger ranger;
        for (gswitch *statement : switches) {
            IndexBounds bounds = get_index_bounds(ranger, statement);
            std::optional<uint64_t> added_entries = count_added_entries(statement, bounds);
            BlockId block = map.get_id(statement);
            if (!added_entries || removals.length() == settings.remaining_threads ||
                !should_remove_range_check(&graph, &settings, block, *added_entries))
                continue;
            removals.safe_push({statement, bounds});
            print_thread_remark(find_end_location(gimple_bb(statement)), ++unit_thread_count,
                                "range check decided on every path",
                                {block, false, NONE, 0, 0, 0, graph.blocks[block].frequency});
        }
    }
};

class DispatchCopyPass : public rtl_opt_pass {
  public:
    explicit DispatchCopyPass(const Options &options)
        : rtl_opt_pass(DISPATCH_COPY_PASS_DATA, g), options(options) {}

    bool gate(function *) final {
        return is_threading_enabled() && flag_expensive_optimizations && can_share_jump_tables();
    }

    unsigned execute(function *) final {
        hash_map<rtx_insn *, basic_block> table_jump_blocks;
        basic_block block;
        FOR_EACH_BB_FN (block, cfun)
            if (EDGE_COUNT(block->succs) > 2 && tablejump_p(BB_END(block), nullptr, nullptr))
                table_jump_blocks.put(BB_END(block), block);
        if (!table_jump_blocks.is_empty() && ENTRY_BLOCK_PTR_FOR_FN(cfun)->count.nonzero_p())
            copy_dispatches(table_jump_blocks);
        return 0;
    }

  private:
    const Options &options;

    void copy_dispatches(hash_map<rtx_insn *, basic_block> &table_jump_blocks) const {
        PassTimer timer;
        int function_size = 0, spent = 0;
        for (rtx_insn *at = get_insns(); at; at = NEXT_INSN(at))
            function_size += NONDEBUG_INSN_P(at);
        Settings settings = get_function_settings(options, instances[INSTANCE_FINAL]);
        basic_block block;
        FOR_EACH_BB_FN (block, cfun) {
            std::optional<Dispatch> dispatch =
                settings.remaining_threads ? find_dispatch(BB_END(block), params.max_dispatch_size)
                                           : std::nullopt;
            if (!dispatch || !table_jump_blocks.get(dispatch->table_jump))
                continue;
            basic_block table_block = *table_jump_blocks.get(dispatch->table_jump);
            DispatchJump jump = {EDGE_COUNT(table_block->succs), dispatch->size,
                                 get_block_frequency(table_block), get_block_frequency(block)};
            if (!should_copy_dispatch(&settings, &jump, spent, function_size))
                continue;
            copy_dispatch(BB_END(block), *dispatch);
            table_jump_blocks.put(BB_END(block), table_block);
            spent += dispatch->size - 1;
            settings.remaining_threads--;
            print_thread_remark(INSN_LOCATION(dispatch->table_jump), ++unit_thread_count,
                                "dispatch copied into a handler",
                                {NONE, false, NONE, 1, dispatch->size - 1, 0, jump.jump_frequency});
        }
    }
};

} // namespace

opt_pass *make_range_check_pass(const Options &options) { return new RangeCheckPass(options); }

opt_pass *make_dispatch_copy_pass(const Options &options) { return new DispatchCopyPass(options); }

// One run of the pass on a function: import, plan, report and apply.
#include "gcc/pass.h"

#include "gcc/apply/duplicate.h"
#include "gcc/apply/two_way_switch.h"
#include "gcc/function_settings.h"
#include "gcc/guarded_variables.h"
#include "gcc/import/cfg.h"
#include "gcc/import/importer.h"
#include "gcc/import/requests.h"
#include "gcc/plan_dump.h"
#include "gcc/proof/export.h"
#include "gcc/remarks.h"
#include "gcc/stock_threaders.h"

extern "C" {
#include "core/ir/text.h"
#include "core/planner/threader.h"
#include "core/verify/checker.h"
}

namespace {

// The instances after inlining run consecutively on each function, and share its growth budget.
int previous_function = -1; // a funcdef_no
Growth previous_growth;

// Whether the count of each block is the sum of its incoming edges, as GCC's dumps check it.
bool is_profile_consistent() {
    basic_block block;
    FOR_EACH_BB_FN (block, cfun) {
        profile_count sum = profile_count::zero();
        for (edge e : block->preds)
            sum += e->count();
        if (sum.differs_from_p(block->count))
            return false;
    }
    return true;
}

class ThreadingPass : public gimple_opt_pass {
  public:
    ThreadingPass(const Instance &instance, const Options &options)
        : gimple_opt_pass(GIMPLE_PASS_DATA, g), instance(instance), options(options) {}

    bool gate(function *) final { return is_threading_enabled(); }

    unsigned execute(function *) final {
        // A thread needs a branch, and so two more blocks or a loop.
        if (n_basic_blocks_for_fn(cfun) < NUM_FIXED_BLOCKS + 3)
            return 0;
        std::optional<PassTimer> timer(std::in_place);
        bool was_consistent = dump_file && !instance.precedes_inlining && is_profile_consistent();
        run_without_dump([this] { initialize_loops(instance); });
        if (instance.precedes_inlining)
            resolve_thread_pragmas();
        auto_vec<gcond *> two_way_switches;
        Arena arena = {};
        bool has_changed = thread_function(&arena, two_way_switches);
        statistics_counter_event(cfun, "bytes of memory", int(MIN(arena.allocated_bytes, INT_MAX)));
        arena_free(&arena);
        loop_optimizer_finalize();
        timer.reset();
        if (!has_changed)
            return 0;
        // Not left to the pass manager, because the steps below need the result.
        run_without_dump([] {
            cleanup_tree_cfg(TODO_update_ssa);
            update_ssa(TODO_update_ssa);
        });
        for (gcond *condition : two_way_switches)
            simplify_two_way_switch(condition);
        if (was_consistent && !is_profile_consistent())
            fputs("profile: consistent before, inconsistent after\n", dump_file);
        return 0;
    }

  private:
    const Instance &instance;
    const Options &options;

    // Returns whether the function changed.
    bool thread_function(Arena *arena, vec<gcond *> &two_way_switches) const {
        Graph graph;
        CfgMap map = {};
        if (!import_cfg(graph, map, arena, !instance.precedes_inlining))
            return false;
        Importer importer(graph, map, instance);
        Settings settings = get_function_settings(options, instance);
        if (previous_function == cfun->funcdef_no)
            settings.previous_growth = previous_growth;
        Plan plan;
        Report report;
        thread_graph(&graph, &settings, &plan, &report);
        // After planning, so that it holds the results of the external operations.
        if (dump_file && dump_flags & TDF_RAW) {
            text_write_settings(&settings, dump_file);
            text_write(&graph, dump_file);
        }
        if (report.suppresses_rtl_threading)
            suppress_rtl_threading();
        print_report(graph, map, settings, report, unit_thread_count + 1);
        for (BlockId block = 0; instance.may_reshape_loops && block < graph.block_count; block++)
            if (is_request_unmet(&graph, &plan, &report, block))
                warn_about_unmet_request(graph, map, report, block);
        if (!report.threads.count)
            return false;
        if (const char *error = flag_checking ? plan_check(&plan, &settings) : nullptr)
            internal_error("jtplugin made a bad plan: %s", error);
        dump_plan(plan, map);
        if (options.proof_directory)
            export_proof_input(plan, map, options.proof_directory, instance.number);
        mark_guarded_variables();
        apply_plan(plan, map, options.audit, two_way_switches);
        previous_function = instance.precedes_inlining ? -1 : cfun->funcdef_no;
        previous_growth = report.growth;
        unit_thread_count += report.threads.count;
        return true;
    }
};

} // namespace

opt_pass *make_threading_pass(const Instance &instance, const Options &options) {
    return new ThreadingPass(instance, options);
}

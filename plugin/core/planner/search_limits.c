/* Most searches find nothing, so these limits set the compile time. They grow with the hotness of
   the test, and growth=max lifts most of them. */
#include "core/planner/search_limits.h"

#include "core/planner/candidate_features.h"
#include "core/planner/diagnostics.h"
#include "core/planner/hotness.h"
#include "core/planner/profitability.h"
#include "core/support/params.h"

#include <limits.h>
#include <math.h>

bool should_search(const SearchPolicy *policy, BlockId block) {
    const Branch *branch = policy->graph->blocks[block].branch;
    const Instance *instance = policy->settings->instance;
    if (instance->precedes_inlining && !branch->test.condition->has_phi &&
        policy->graph->blocks[block].in_count == 1)
        return false;
    if (!instance->has_short_search || policy->settings->max_growth)
        return true;
    return !branch->test.condition->has_relation || branch->operand_count;
}

static uint32_t compute_max_nodes(const Instance *instance, const Block *block, double hotness) {
    uint32_t hot_nodes = (uint32_t)MIN(params.nodes_per_hotness * hotness, params.max_hot_nodes);
    bool is_short = block->branch->test.condition->has_relation || instance->has_short_search;
    return params.base_search_nodes +
           (is_short ? hot_nodes / params.short_search_divisor : hot_nodes);
}

static void extend_limits_for_loop(SearchLimits *limits, const Block *block) {
    bool is_state_machine = block->out_count > 2;
    limits->max_distance = is_state_machine ? params.state_machine_distance : params.loop_distance;
    limits->max_nodes += is_state_machine ? params.nodes_per_state * block->out_count : 0;
}

/* Returns an upper bound of the branches per call that any thread to TARGET saves. */
static double compute_max_branches_saved(SearchPolicy *policy, Target target, const Test *test) {
    if (!policy->test_frequencies)
        policy->test_frequencies = compute_test_frequencies(policy->graph);
    BranchFeatures branch = get_branch_features(policy->graph, policy->settings, target);
    double equivalent_frequency = policy->test_frequencies[test->condition->id] - branch.frequency;
    return estimate_branches_saved(&branch) * branch.frequency + equivalent_frequency;
}

SearchLimits compute_search_limits(SearchPolicy *policy, Target target, const Test *test) {
    Graph *graph = policy->graph;
    const Block *block = &graph->blocks[target.block];
    const Instance *instance = policy->settings->instance;
    double cost = get_cost_per_instruction(policy->settings);
    SearchLimits limits = {.max_nodes = params.max_growth_search_nodes,
                           .step_limit = UINT32_MAX,
                           .max_distance = INT_MAX,
                           .max_header_frequency = INFINITY};
    limit_search_to_legal_paths(policy->legality, target.block, &limits);
    if (cost == 0)
        return limits;

    double hotness =
        cost == PROHIBITIVE_COST ? 0 : get_block_hotness(graph, policy->settings, target.block);
    limits.max_nodes = compute_max_nodes(instance, block, hotness);
    limits.max_distance = (int)(params.free_distance + MIN(hotness / cost, params.loop_distance));
    limits.max_distance = MAX(limits.max_distance, get_small_thread_size(policy->settings));
    limits.step_limit = *instance->step_limit;
    if (instance->may_reshape_loops) {
        limits.step_limit +=
            (uint32_t)MIN(params.steps_per_hotness * hotness, params.max_hot_steps);
        if (hotness > 0 && block_is_in_cycle(block))
            extend_limits_for_loop(&limits, block);
    }

    if (guards_diagnostic(graph, target.block)) {
        limits.max_distance += params.max_diagnostic_thread_size;
        limits.step_limit += params.diagnostic_steps;
    } else if (instance->may_reshape_loops && graph->loop_count > 1) {
        limits.max_header_frequency = (float)(compute_max_branches_saved(policy, target, test) /
                                              params.min_branches_saved_per_iteration);
    }
    return limits;
}

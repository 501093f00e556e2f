/* Each warning condition is translated backward from each version, along the edges of the plan. */
#include "core/planner/false_warnings.h"

#include "core/analysis/solver.h"
#include "core/support/params.h"

typedef struct {
    const Plan *plan;
    const ConditionIndex *conditions;
    const Test *warning_condition;
    int remaining_steps;
} Walk;

static bool is_true(Outcome outcome) {
    return outcome_is_equal(outcome, make_successor_outcome(TRUE_SUCCESSOR));
}

/* Returns the true outcome if QUERY is true on all executable paths to the end of version ID,
   UNREACHABLE_OUTCOME if there is no such path, and otherwise UNKNOWN_OUTCOME. */
static Outcome compute_common_outcome(Walk *walk, VersionId id, Query query) {
    const Plan *plan = walk->plan;
    Graph *graph = plan->graph;
    const Version *version = &plan->versions.at[id];
    if (!version->in_count ||
        query_translate_block(graph, &query, version->block) == TRANSLATION_FAILED)
        return UNKNOWN_OUTCOME;
    Outcome common = UNREACHABLE_OUTCOME;
    for (uint32_t i = 0; i < version->in_count; i++) {
        IncomingEdge in = plan->incoming[id][i];
        EdgeId edge = plan->edges.at[in.version_edge].edge;
        Query translated = query;
        if (walk->remaining_steps-- <= 0 ||
            query_translate_phis(graph, &translated, &graph->edges[edge]) == TRANSLATION_FAILED)
            return UNKNOWN_OUTCOME;
        Outcome outcome =
            solver_compute_outcome(walk->conditions, walk->warning_condition, &translated,
                                   graph_get_edge_constraint(graph, edge), graph->edges[edge].from);
        if (!outcome_is_known(outcome))
            outcome = compute_common_outcome(walk, in.from, translated);
        if (is_true(outcome))
            common = outcome;
        else if (outcome.kind != OUTCOME_UNREACHABLE)
            return UNKNOWN_OUTCOME;
    }
    return common;
}

static bool holds_in_version(const Plan *plan, const ConditionIndex *conditions, VersionId id,
                             Test test) {
    Walk walk = {plan, conditions, &test, params.warning_check_steps};
    return is_true(compute_common_outcome(&walk, id, (Query){.condition = test.condition}));
}

/* Whether WARNING_CONDITION always holds in some versions of BLOCK, but not in all. A quiet one
   stands for a lost exception, so it counts only where the proof must ignore a quiet marker. */
static bool is_isolated(const Plan *plan, const ConditionIndex *conditions, BlockId block,
                        const Test *warning_condition) {
    Test test = *warning_condition;
    bool is_quiet = test.ignores_quiet_markers = test.condition->op == OP_QUIET;
    bool holds_in_any = false, holds_in_all = true;
    FOR_EACH_VERSION (id, plan, block) {
        bool holds = holds_in_version(plan, conditions, id, test);
        holds_in_any |=
            holds && !(is_quiet &&
                       holds_in_version(plan, conditions, id,
                                        test_build_if(plan->graph, test.condition->operands[0])));
        holds_in_all &= holds;
    }
    return holds_in_any && !holds_in_all;
}

bool find_false_warnings(const Plan *plan, const ConditionIndex *conditions, bool *causes_warning) {
    bool found = false;
    for (BlockId block = 0; block < plan->graph->block_count; block++) {
        if (!plan_is_duplicated(plan, block))
            continue;
        WarningConditions warning_conditions = {};
        plan->graph->list_warning_conditions(plan->graph, block, &warning_conditions);
        for (uint32_t i = 0; i < warning_conditions.count && !causes_warning[block]; i++)
            found |= causes_warning[block] =
                is_isolated(plan, conditions, block, &warning_conditions.at[i]);
    }
    return found;
}

bool may_cause_use_after_free_warning(Graph *graph, BlockId id) {
    const Block *block = &graph->blocks[id];
    for (uint32_t i = 0; block->out_count == 2 && i < 2; i++) {
        BlockId arm = graph->edges[block->first_out + i].to;
        if (graph->blocks[arm].in_count == 1 && graph_get_summary(graph, arm)->frees_used_pointer)
            return true;
    }
    return false;
}

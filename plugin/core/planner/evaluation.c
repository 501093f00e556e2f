/* Pruning one copy changes the liveness and flow of the others, so the checks repeat until none
   prunes anything. */
#include "core/planner/evaluation.h"

#include "core/planner/candidate_features.h"
#include "core/planner/diagnostics.h"
#include "core/planner/selects.h"
#include "core/support/params.h"

#include <math.h>

/* The state of one evaluation. */
typedef struct {
    Evaluator *evaluator;
    Candidate *candidate;
    Growth spent;
    BranchFeatures branch;
    double cost_per_instruction;
    bool is_required; /* for diagnostics */
    bool is_small;    /* see max-small-thread-size */
    Evaluation result;
} Context;

typedef enum { CANDIDATE_ACCEPTED, CANDIDATE_REJECTED, CANDIDATE_CHANGED } CandidateStatus;

void evaluator_init(Evaluator *evaluator, Graph *graph, const Settings *settings) {
    *evaluator =
        (Evaluator){.settings = settings,
                    .profitability = {.has_measured_profile = settings->has_measured_profile},
                    .budget = {graph, settings, 0}};
    loop_legality_init(&evaluator->legality, graph, settings);
}

/* Returns whether any path was pruned. */
static bool preserve_selects(Context *context, bool includes_predictable) {
    if (context->cost_per_instruction == 0)
        return false;
    SelectCounts preserved = prune_select_paths(context->candidate, includes_predictable);
    context->result.preserved_unpredictable_select |= preserved.unpredictable > 0;
    return preserved.all > 0;
}

static void analyze_target(Context *context) {
    const CandidateGraph *graph = &context->candidate->graph;
    const Settings *settings = context->evaluator->settings;
    context->branch = get_branch_features(graph->plan->graph, settings, graph->target);
    context->branch.equivalent_frequency = compute_equivalent_frequency(graph);
    context->is_required = !settings->max_growth && is_required_for_diagnostics(graph);
    context->cost_per_instruction = context->is_required ? 0 : get_cost_per_instruction(settings);
}

/* The cost of a small thread is negligible but not zero, which would also allow error blocks. */
static double get_effective_cost(const Context *context) {
    return context->is_small ? MIN(context->cost_per_instruction, params.min_frequency)
                             : context->cost_per_instruction;
}

/* Returns whether any copy was pruned. Otherwise the thread of the result is up to date. */
static bool prune_copies(Context *context) {
    Evaluator *evaluator = context->evaluator;
    Candidate *candidate = context->candidate;
    if (prune_illegal_copies(&evaluator->legality, candidate))
        return true;
    context->result.thread = candidate_summarize(candidate);
    if (!context->is_required &&
        prune_vector_loop_copies(&evaluator->legality, candidate, context->result.thread.growth))
        return true;
    context->is_small =
        context->cost_per_instruction == get_cost_per_instruction(evaluator->settings) &&
        context->result.thread.growth <= get_small_thread_size(evaluator->settings);
    double branches_saved =
        evaluator->settings->max_growth || context->is_required
            ? INFINITY
            : context->result.thread.decided_frequency * estimate_branches_saved(&context->branch);
    return prune_unprofitable_reshaping(&evaluator->legality, candidate, branches_saved) ||
           prune_unprofitable_copies(&evaluator->profitability, candidate,
                                     estimate_unit_benefit(&context->branch),
                                     get_effective_cost(context)) ||
           candidate_prune_excess_versions(candidate);
}

static CandidateStatus evaluate_whole_candidate(Context *context) {
    const Thread *thread = &context->result.thread;
    CandidateGraph *graph = &context->candidate->graph;
    /* GCC's estimates count instructions. In bytes, a removed test is small beside a copied call.
     */
    int growth = thread->growth;
    if (context->evaluator->settings->for_size)
        growth += (int)(params.duplication_size_penalty * thread->duplicated_size);
    if (growth <= 0)
        return CANDIDATE_ACCEPTED;
    if (context->is_required) {
        if (thread->growth <= params.max_diagnostic_thread_size &&
            context->spent.total <= params.max_diagnostic_growth)
            return CANDIDATE_ACCEPTED;
        context->is_required = false;
        context->cost_per_instruction = get_cost_per_instruction(context->evaluator->settings);
        return CANDIDATE_CHANGED;
    }
    if (graph->search->test->kind == TEST_IF && preserve_selects(context, false))
        return CANDIDATE_CHANGED;
    CandidateFeatures features = {context->branch, thread->decided_frequency, growth};
    Estimate estimate = evaluate_candidate(&features, get_effective_cost(context));
    if (estimate.benefit < estimate.cost) {
        graph->rejections |= get_reason_bit(REJECTED_COST);
        return CANDIDATE_REJECTED;
    }
    if (growth_budget_allows(&context->evaluator->budget, thread, context->spent))
        return CANDIDATE_ACCEPTED;
    /* A higher cost prunes the least profitable copies, and the rest may fit. */
    graph->rejections |= get_reason_bit(REJECTED_GROWTH_BUDGET);
    context->cost_per_instruction =
        params.budget_retry_factor * MAX(context->cost_per_instruction, estimate.benefit / growth);
    return CANDIDATE_CHANGED;
}

Evaluation prune_and_evaluate(Evaluator *evaluator, Candidate *candidate, Growth spent) {
    Context context = {.evaluator = evaluator, .candidate = candidate, .spent = spent};
    for (int iteration = 0; iteration < params.max_pruning_iterations; iteration++) {
        if (!candidate_update(candidate))
            return context.result;
        if (iteration == 0) {
            analyze_target(&context);
            context.result.unpruned_frequency = candidate_get_decided_frequency(candidate);
            if (is_select(candidate->graph.plan->graph, candidate->graph.target.block) &&
                preserve_selects(&context, true))
                continue;
        }
        CandidateStatus status =
            prune_copies(&context) ? CANDIDATE_CHANGED : evaluate_whole_candidate(&context);
        if (status != CANDIDATE_CHANGED) {
            context.result.is_accepted = status == CANDIDATE_ACCEPTED;
            return context.result;
        }
    }
    candidate->graph.rejections |= get_reason_bit(REJECTED_COST);
    return context.result;
}

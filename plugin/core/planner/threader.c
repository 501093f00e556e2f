/* The driver of the core. For each test, the most frequent first, it runs a search, builds and
   evaluates a candidate, and commits it to the plan. It then checks the finished plan and updates
   its profile. */
#include "core/planner/threader.h"

#include "core/planner/evaluation.h"
#include "core/planner/false_warnings.h"
#include "core/planner/irreducible.h"
#include "core/planner/profile.h"
#include "core/planner/search_limits.h"
#include "core/support/assertions.h"
#include "core/support/params.h"

#include <stdlib.h>

typedef struct {
    Graph *graph;
    const Settings *settings;
    Settings branch_settings; /* SETTINGS, as they apply to the current branch */
    Plan *plan;
    Report *report;
    bool *causes_warning; /* by block; see find_false_warnings */
    Search search;
    SearchPolicy search_policy;
    Candidate candidate;
    Evaluator evaluator;
} Threader;

typedef struct {
    BlockId block;
    float frequency;
    uint32_t copy_count; /* of the block, after its first search */
} RankedBranch;

/* Most functions have nothing to thread, so the plan is created on demand. */
static void ensure_plan(Threader *threader) {
    if (threader->plan->graph)
        return;
    plan_init(threader->plan, threader->graph);
    candidate_graph_init(&threader->candidate.graph, threader->plan, &threader->search,
                         threader->causes_warning);
}

/* Builds a candidate from the latest search. If it is accepted, commits it and sets *THREAD. */
static bool try_candidate(Threader *threader, Target target, Thread *thread) {
    Report *report = threader->report;
    Candidate *candidate = &threader->candidate;
    candidate_graph_build(&candidate->graph, target);
    Evaluation evaluation = prune_and_evaluate(&threader->evaluator, candidate, report->growth);
    report->rejections[target.block] |= candidate->graph.rejections;
    double *rejected_frequency = &report->rejected_frequencies[target.block];
    *rejected_frequency =
        MAX(*rejected_frequency,
            evaluation.unpruned_frequency -
                (evaluation.is_accepted ? evaluation.thread.decided_frequency : 0));
    report->suppresses_rtl_threading |=
        evaluation.preserved_unpredictable_select && threader->settings->instance->is_last;
    if (!evaluation.is_accepted)
        return false;
    candidate_commit(candidate);
    *thread = evaluation.thread;
    report->growth.total += thread->growth;
    if (!block_is_in_cycle(&threader->graph->blocks[target.block]))
        report->growth.acyclic += thread->growth;
    return true;
}

/* Threads TARGET with the latest result of the search, if that is possible and profitable. */
static void use_search_result(Threader *threader, Target target) {
    Search *search = &threader->search;
    Report *report = threader->report;
    ReasonSet *rejections = &report->rejections[target.block];
    bool is_always_decided = search->common_outcome.kind == OUTCOME_SUCCESSOR;
    if (search->reached_size_limit)
        *rejections |= get_reason_bit(REJECTED_SEARCH_LIMIT);
    if (search->reached_distance_limit && !is_always_decided)
        *rejections |= get_reason_bit(REJECTED_DISTANCE);
    if (!is_always_decided && !search->deciding_edges.count)
        return;
    bool causes_warning = may_cause_use_after_free_warning(threader->graph, target.block);
    if (causes_warning || report->threads.count == threader->settings->remaining_threads) {
        *rejections |=
            get_reason_bit(causes_warning ? REJECTED_FALSE_WARNING : REJECTED_THREAD_LIMIT);
        /* An upper bound, since no candidate is built. */
        report->rejected_frequencies[target.block] =
            threader->graph->blocks[target.block].frequency;
        return;
    }

    ensure_plan(threader);
    Thread thread = make_thread(target);
    if (is_always_decided
            ? plan_decide_everywhere(threader->plan, target, search->common_outcome.successor,
                                     &thread.decided_frequency)
            : try_candidate(threader, target, &thread))
        *PUSH(threader->graph->arena, report->threads) = thread;
}

static bool has_undecided_version(const Plan *plan, BlockId block) {
    if (!plan->graph)
        return true;
    FOR_EACH_VERSION (id, plan, block)
        if (decision_is_undecided(plan->versions.at[id].decision))
            return true;
    return false;
}

static bool is_within_work_budget(const Threader *threader) {
    uint64_t budget = params.base_work +
                      (uint64_t)params.work_per_edge * threader->graph->edge_count +
                      (uint64_t)params.work_per_thread * threader->report->threads.count;
    if (threader->branch_settings.max_growth)
        budget = MAX(budget,
                     MIN(budget * params.max_growth_work_factor, (uint64_t)params.max_growth_work));
    return threader->search.work <= budget;
}

/* A pragma applies only in the instance that may reshape loops. In an earlier one, large copies
   would only slow the loop optimizers. */
static void select_branch(Threader *threader, BlockId block) {
    const Settings *settings = threader->settings;
    threader->branch_settings.max_growth =
        settings->max_growth || (threader->graph->blocks[block].branch->is_requested &&
                                 settings->instance->may_reshape_loops);
}

static void thread_branch(Threader *threader, BlockId block) {
    const Branch *branch = threader->graph->blocks[block].branch;
    select_branch(threader, block);
    for (int operand = WHOLE_TEST;
         operand < (int)branch->operand_count && has_undecided_version(threader->plan, block);
         operand++) {
        if (!is_within_work_budget(threader)) {
            threader->report->rejections[ENTRY_BLOCK_ID] |= get_reason_bit(REJECTED_WORK_BUDGET);
            return;
        }
        Target target = {block, operand};
        const Test *test = operand == WHOLE_TEST ? &branch->test : &branch->operands[operand];
        search_run(&threader->search, block, test,
                   compute_search_limits(&threader->search_policy, target, test));
        use_search_result(threader, target);
    }
    if (branch->has_forwarded_comparison && threader->settings->instance->fuses_comparisons) {
        search_find_comparisons(&threader->search, block);
        use_search_result(threader, (Target){block, WHOLE_TEST});
    }
}

static int compare_by_descending_frequency(const void *left, const void *right) {
    const RankedBranch *a = left, *b = right;
    return a->frequency != b->frequency ? COMPARE(b->frequency, a->frequency)
                                        : COMPARE(a->block, b->block);
}

static void thread_branches(Threader *threader) {
    const Graph *graph = threader->graph;
    const Plan *plan = threader->plan;
    RankedBranch *ranked = NEW(graph->arena, RankedBranch, graph->block_count);
    uint32_t count = 0;
    for (BlockId id = 0; id < graph->block_count; id++)
        if (graph->blocks[id].branch && !graph->blocks[id].branch->guards_unreachable &&
            should_search(&threader->search_policy, id) &&
            search_is_searchable(&threader->search, id))
            ranked[count++] = (RankedBranch){id, graph->blocks[id].frequency, 0};
    qsort(ranked, count, sizeof *ranked, compare_by_descending_frequency);
    for (uint32_t i = 0; i < count; i++) {
        thread_branch(threader, ranked[i].block);
        ranked[i].copy_count = plan->graph ? plan->copy_counts[ranked[i].block] : 0;
    }

    /* Copies made for later threads may have lowered the cost of a rejected one. */
    ReasonSet *rejections = threader->report->rejections;
    for (uint32_t i = 0; i < count && threader->report->threads.count; i++)
        if (rejections[ranked[i].block] & get_reason_bit(REJECTED_COST) &&
            plan->copy_counts[ranked[i].block] > ranked[i].copy_count) {
            rejections[ranked[i].block] = 0;
            thread_branch(threader, ranked[i].block);
        }
}

/* A switch in a loop may stay undecided in the first iteration, but in no later one. */
static bool is_fully_threaded(const Graph *graph, const Plan *plan, BlockId block) {
    LoopId loop = graph->blocks[block].loop;
    if (!plan || !block_is_in_cycle(&graph->blocks[block]))
        return plan && !has_undecided_version(plan, block);
    bool *is_reached = NEW(graph->arena, bool, plan->versions.count);
    VECTOR(VersionId) worklist = {};
    FOR_EACH_VERSION (id, plan, block)
        *PUSH(graph->arena, worklist) = id;
    while (worklist.count) {
        VersionId from = worklist.at[--worklist.count];
        FOR_EACH_VERSION_EDGE (edge, plan, from) {
            const Version *to = &plan->versions.at[edge->to];
            if (to->block == block && decision_is_undecided(to->decision))
                return false;
            if (!is_reached[edge->to] && graph_is_in_loop(graph, to->block, loop))
                *PUSH(graph->arena, worklist) = edge->to;
            is_reached[edge->to] = true;
        }
    }
    return true;
}

bool is_request_unmet(const Graph *graph, const Plan *plan, const Report *report, BlockId block) {
    const Branch *branch = graph->blocks[block].branch;
    if (!branch || !branch->is_requested)
        return false;
    if (branch->test.kind == TEST_IF)
        return report->rejections[block] & ~SEARCH_REASONS;
    return !is_fully_threaded(graph, report->threads.count ? plan : nullptr, block);
}

void thread_graph(Graph *graph, const Settings *settings, Plan *plan, Report *report) {
    JT_ASSERT(settings->instance && settings->hotness >= 0,
              "settings lack an instance or a hotness");
    Threader threader = {.graph = graph,
                         .settings = settings,
                         .branch_settings = *settings,
                         .plan = plan,
                         .report = report};
    threader.causes_warning = NEW(graph->arena, bool, graph->block_count);
    /* In the last instance, most irreducible regions are state machines that are already
       threaded and should not grow further. */
    if (!settings->instance->is_last)
        analyze_irreducible_regions(graph, !settings->has_measured_profile &&
                                               !settings->instance->precedes_inlining);
    search_init(&threader.search, graph);
    evaluator_init(&threader.evaluator, graph, &threader.branch_settings);
    const LoopLegality *legality = &threader.evaluator.legality;
    threader.search_policy = (SearchPolicy){graph, &threader.branch_settings, legality, nullptr};

    Reason failure = REJECTED_FALSE_WARNING;
    for (int iteration = 0; iteration < params.max_planning_iterations; iteration++) {
        *plan = (Plan){};
        *report = (Report){.rejections = NEW(graph->arena, ReasonSet, graph->block_count),
                           .rejected_frequencies = NEW(graph->arena, double, graph->block_count),
                           .growth = settings->previous_growth};
        threader.search.work = 0;
        thread_branches(&threader);
        if (!report->threads.count)
            return;
        plan_finish(plan);
        if (find_false_warnings(plan, &threader.search.conditions, threader.causes_warning))
            continue;
        if (!preserves_protected_loops(legality, plan)) {
            failure = REJECTED_RESHAPES_LOOP;
            break;
        }
        mark_stale_loops(legality, plan);
        if (!settings->instance->precedes_inlining)
            update_profile(plan, settings->has_measured_profile);
        return;
    }
    report->threads.count = 0;
    report->rejections[ENTRY_BLOCK_ID] |= get_reason_bit(failure);
}

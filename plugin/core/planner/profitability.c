/* The net benefit of a copy is the expected benefit of one execution of it, less the cost of the
   copies that lead from it to the test, each divided by its frequency. It is propagated backward,
   so that the benefit of a thread's hot paths does not offset the cost of its cold paths. */
#include "core/planner/profitability.h"

#include "core/planner/cost_model.h"
#include "core/planner/hotness.h"
#include "core/support/params.h"

#include <limits.h>

double get_cost_per_instruction(const Settings *settings) {
    if (settings->max_growth)
        return 0;
    return settings->for_size || settings->instance->precedes_inlining
               ? PROHIBITIVE_COST
               : params.min_benefit_per_instruction;
}

int get_small_thread_size(const Settings *settings) {
    if (settings->for_size || settings->has_measured_profile ||
        settings->instance->precedes_inlining)
        return INT_MIN;
    return params.max_small_thread_size;
}

/* The size of a dead original is credited to its copies. */
static double get_added_size(const Candidate *candidate, const CandidateBlock *copy) {
    Graph *graph = candidate->graph.plan->graph;
    const CandidateBlock *original = &candidate->graph.blocks.at[copy->original];
    double size = plan_get_version_size(graph, copy->block, copy->decision);
    if (liveness_is_live(&candidate->liveness, original))
        return size;
    return size - (double)plan_get_version_size(graph, copy->block, original->decision) /
                      liveness_count_instances(&candidate->liveness, original);
}

static double compute_net_benefit(const Profitability *profitability, const Candidate *candidate,
                                  const CandidateBlock *copy, double unit_benefit,
                                  double cost_per_instruction) {
    const CandidateGraph *graph = &candidate->graph;
    double benefit = 0;
    if (candidate_is_decided(graph, copy)) {
        benefit = unit_benefit;
    } else {
        FOR_EACH_CANDIDATE_EDGE (edge, graph, copy) {
            const CandidateBlock *next = candidate_get_copy(graph, edge);
            if (next && profitability->net_benefits.at[next->id] > 0)
                benefit += MAX(edge->original.probability, params.min_frequency) *
                           profitability->net_benefits.at[next->id];
        }
    }
    if (cost_per_instruction > 0 && profitability->error_blocks[copy->block])
        cost_per_instruction = PROHIBITIVE_COST;
    return benefit - cost_per_instruction * get_added_size(candidate, copy) /
                         flow_get_frequency(&candidate->flow, copy);
}

static bool is_live_copy(const Candidate *candidate, const CandidateBlock *block) {
    return candidate_is_copy(block) && liveness_is_live(&candidate->liveness, block);
}

/* Returns whether a net benefit is still increasing, as it does in a cycle. */
static bool update_net_benefits(Profitability *profitability, const Candidate *candidate,
                                double unit_benefit, double cost_per_instruction) {
    const CandidateGraph *graph = &candidate->graph;
    bool is_increasing = false;
    graph->search->work += graph->edges.count / 2;
    for (uint32_t index = graph->order.count; index--;) {
        const CandidateBlock *copy = candidate_get_ordered_block(graph, index);
        if (!is_live_copy(candidate, copy))
            continue;
        double benefit =
            compute_net_benefit(profitability, candidate, copy, unit_benefit, cost_per_instruction);
        double *stored = &profitability->net_benefits.at[copy->id];
        is_increasing |= benefit > 0 && benefit > *stored * params.benefit_convergence_ratio;
        *stored = benefit;
    }
    return is_increasing;
}

bool prune_unprofitable_copies(Profitability *profitability, Candidate *candidate,
                               double unit_benefit, double cost_per_instruction) {
    CandidateGraph *graph = &candidate->graph;
    if (!profitability->error_blocks)
        profitability->error_blocks =
            find_error_blocks(graph->plan->graph, profitability->has_measured_profile);
    RESIZE_TO_BLOCKS(profitability->net_benefits, graph);
    FOR_EACH_CANDIDATE_BLOCK (block, graph)
        profitability->net_benefits.at[block->id] = 0;
    int iteration = 1;
    while (update_net_benefits(profitability, candidate, unit_benefit, cost_per_instruction) &&
           graph->is_cyclic && iteration < params.max_benefit_iterations)
        iteration++;

    bool has_pruned = false;
    FOR_EACH_CANDIDATE_BLOCK (copy, graph) {
        if (!is_live_copy(candidate, copy) || profitability->net_benefits.at[copy->id] > 0)
            continue;
        /* A copy without cost or benefit leads to no decided test, and needs no remark. */
        if (cost_per_instruction > 0 && get_added_size(candidate, copy) > 0)
            candidate_prune(graph, copy,
                            profitability->error_blocks[copy->block] ? REJECTED_ERROR_BLOCK
                                                                     : REJECTED_COST);
        copy->is_pruned = has_pruned = true;
    }
    return has_pruned;
}

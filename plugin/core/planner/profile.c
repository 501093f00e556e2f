/* The undecided versions of a branch take the flow that its decided versions leave to each edge.

   That may violate flow conservation, because estimates can contradict each other: an exit test may
   have probability 1/30 although the paths that decide it for the exit have probability 1/3.
   Propagating the difference would make the whole loop look cold. Instead the flows are scaled by
   the solution of a Laplacian system whose edge weights are the flows. That is the least-squares
   relative change that restores conservation, and it stays near the contradiction. */
#include "core/planner/profile.h"

#include "core/planner/laplacian.h"
#include "core/support/params.h"

#include <math.h>

/* Added to each frequency, so that a version of frequency 0 can take flow if no other can. */
constexpr double EPSILON = 1e-12;
/* Keeps the system nonsingular for an infinite loop, which has no exit. */
constexpr double REGULARIZATION = 1e-9;
/* Below this frequency, a difference is due to EPSILON and REGULARIZATION. */
constexpr double NEGLIGIBLE_FREQUENCY = 1e-8;

/* `a` alone is true more often than `a & b`. All operands are taken to be equally likely. */
static void estimate_simplified_branch(Plan *plan, VersionId id) {
    const Version *version = &plan->versions.at[id];
    const Branch *branch = plan->graph->blocks[version->block].branch;
    double dropped_count = __builtin_popcount(version->decision.dropped_operands);
    VersionEdge *deciding = &plan_get_edges(plan, id)[branch->deciding_successor];
    VersionEdge *other = &plan_get_edges(plan, id)[1 - branch->deciding_successor];
    other->probability = (float)pow(other->probability, 1 - dropped_count / branch->operand_count);
    deciding->probability = 1 - other->probability;
}

static bool takes_remaining_flow(const Version *version, bool has_measured_profile) {
    return decision_is_undecided(version->decision) &&
           (has_measured_profile || !version->decision.dropped_operands);
}

/* Sets the probabilities of the undecided versions of BLOCK_ID. REMAINING_FLOWS is by edge. */
static void distribute_remaining_flow(Plan *plan, BlockId block_id, bool has_measured_profile,
                                      double *remaining_flows) {
    const Block *block = &plan->graph->blocks[block_id];
    double total_frequency = 0, undecided_frequency = 0, total_remaining = 0;
    FOR_EACH_VERSION (id, plan, block_id) {
        const Version *version = &plan->versions.at[id];
        total_frequency += version->frequency;
        if (takes_remaining_flow(version, has_measured_profile)) {
            undecided_frequency += version->frequency;
            continue;
        }
        if (decision_is_undecided(version->decision))
            estimate_simplified_branch(plan, id);
        FOR_EACH_VERSION_EDGE (edge, plan, id)
            remaining_flows[edge->edge] -= version->frequency * edge->probability;
    }
    if (undecided_frequency <= 0 || undecided_frequency == total_frequency)
        return;
    for (EdgeId edge = block->first_out; edge < block->first_out + block->out_count; edge++) {
        double probability = plan->graph->edges[edge].probability;
        total_remaining += remaining_flows[edge] =
            MAX(remaining_flows[edge] + total_frequency * probability,
                (has_measured_profile ? params.min_measured_share : params.min_undecided_share) *
                    undecided_frequency * probability);
    }
    FOR_EACH_VERSION (id, plan, block_id) {
        if (total_remaining <= 0 ||
            !takes_remaining_flow(&plan->versions.at[id], has_measured_profile))
            continue;
        FOR_EACH_VERSION_EDGE (edge, plan, id)
            edge->probability = (float)(remaining_flows[edge->edge] / total_remaining);
    }
}

/* Returns, by version, its share of the imbalance that its block had before threading. That
   imbalance is kept: an infinite loop always has one. */
static const double *compute_initial_imbalances(Plan *plan) {
    const Graph *graph = plan->graph;
    double *imbalances = NEW(graph->arena, double, plan->versions.count);
    for (BlockId block_id = 1; block_id < graph->block_count; block_id++) {
        double imbalance =
            graph_compute_inflow(graph, block_id) - graph->blocks[block_id].frequency;
        double total_frequency = 0;
        FOR_EACH_VERSION (id, plan, block_id)
            total_frequency += plan->versions.at[id].frequency += EPSILON;
        FOR_EACH_VERSION (id, plan, block_id)
            imbalances[id] = imbalance * plan->versions.at[id].frequency / total_frequency;
    }
    return imbalances;
}

/* Sets IMBALANCES to the inflow of each version less its frequency and its INITIAL imbalance.
   Returns whether any exceeds the tolerance. */
static bool compute_imbalances(const Plan *plan, const double *initial, double *imbalances) {
    bool found = false;
    imbalances[ENTRY_BLOCK_ID] = 0;
    for (VersionId id = 1; id < plan->versions.count; id++) {
        const Version *version = &plan->versions.at[id];
        double imbalance = version->alive ? -version->frequency - initial[id] : 0;
        for (uint32_t i = 0; version->alive && i < version->in_count; i++) {
            IncomingEdge in = plan->incoming[id][i];
            imbalance +=
                plan->versions.at[in.from].frequency * plan->edges.at[in.version_edge].probability;
        }
        imbalances[id] = imbalance;
        found |=
            fabs(imbalance) > version->frequency * params.profile_tolerance + NEGLIGIBLE_FREQUENCY;
    }
    return found;
}

static double scale_flow(double flow, double relative_change) {
    return flow * MAX(1 + relative_change, params.min_flow_scale);
}

/* Returns the factor for the weights of the edges out of VERSION: 1 for a block with copies, and
   otherwise OUTSIDE_WEIGHT. */
static double get_weight_scale(const Plan *plan, const Version *version, double outside_weight) {
    return plan_is_duplicated(plan, version->block) ? 1 : outside_weight;
}

/* Replaces the imbalances in VALUES by the potential of each version. The relative change of the
   flow on an edge is the difference of the potentials of its ends. */
static void solve_for_potentials(const Plan *plan, double outside_weight, double *values) {
    LaplacianSystem system;
    laplacian_init(&system, plan->versions.count);
    for (VersionId id = 1; id < plan->versions.count; id++) {
        const Version *version = &plan->versions.at[id];
        if (!version->alive)
            continue;
        double weight = version->frequency * get_weight_scale(plan, version, outside_weight);
        laplacian_add_diagonal(&system, id, weight * (version->edge_count ? REGULARIZATION : 1));
        FOR_EACH_VERSION_EDGE (edge, plan, id)
            laplacian_add_edge(&system, id, edge->to, weight * edge->probability);
    }
    laplacian_solve(&system, values);
}

static void apply_potentials(Plan *plan, double outside_weight, const double *potentials) {
    for (VersionId id = 1; id < plan->versions.count; id++) {
        Version *version = &plan->versions.at[id];
        double weight_scale = get_weight_scale(plan, version, outside_weight);
        double scale = version->edge_count ? 0 : scale_flow(1, weight_scale * potentials[id]);
        FOR_EACH_VERSION_EDGE (edge, plan, id)
            scale += scale_flow(edge->probability,
                                weight_scale * (potentials[id] - potentials[edge->to]));
        if (!version->alive || scale <= 0)
            continue;
        FOR_EACH_VERSION_EDGE (edge, plan, id)
            edge->probability =
                (float)(scale_flow(edge->probability,
                                   weight_scale * (potentials[id] - potentials[edge->to])) /
                        scale);
        version->frequency *= scale;
    }
}

static bool is_small_change(double value, double original) {
    return fabs(value - original) <= original * params.min_profile_change;
}

/* GCC records a quality with each count and probability, which only an unchanged one keeps. */
static void revert_small_changes(Plan *plan) {
    const Graph *graph = plan->graph;
    for (VersionId id = 1; id < plan->versions.count; id++) {
        Version *version = &plan->versions.at[id];
        double frequency = graph->blocks[version->block].frequency;
        bool is_negligible = MAX(version->frequency, frequency) < NEGLIGIBLE_FREQUENCY;
        if (is_negligible || is_small_change(version->frequency, frequency))
            version->frequency = frequency;
        FOR_EACH_VERSION_EDGE (edge, plan, id) {
            float probability = graph->edges[edge->edge].probability;
            if (decision_is_undecided(version->decision) &&
                (is_negligible || is_small_change(edge->probability, probability)))
                edge->probability = probability;
        }
    }
}

/* Whether some block has become cold or some loop has shrunk, which costs more than an imbalance.
 */
static bool has_collapsed_block(const Plan *plan) {
    const Graph *graph = plan->graph;
    for (BlockId block = 1; block < graph->block_count; block++) {
        double original = graph->blocks[block].frequency, total = 0;
        FOR_EACH_VERSION (id, plan, block)
            total += plan->versions.at[id].frequency;
        bool is_critical = graph_is_header(graph, block) ||
                           (total < params.cold_frequency && original >= params.cold_frequency);
        if (plan->first[block] != NONE && is_critical && total < original * params.min_block_scale)
            return true;
    }
    return false;
}

/* Returns false, and leaves PLAN unchanged, if that would collapse a block. */
static bool restore_conservation(Plan *plan, const double *initial_imbalances,
                                 double outside_weight) {
    Arena *arena = plan->graph->arena;
    double *values = NEW(arena, double, plan->versions.count);
    if (!compute_imbalances(plan, initial_imbalances, values))
        return true;
    Plan updated = *plan;
    updated.versions.at =
        arena_duplicate(arena, plan->versions.at, plan->versions.count * sizeof(Version));
    updated.edges.at =
        arena_duplicate(arena, plan->edges.at, plan->edges.count * sizeof(VersionEdge));
    updated.versions.capacity = plan->versions.count;
    updated.edges.capacity = plan->edges.count;
    int iteration = 0;
    do {
        solve_for_potentials(&updated, outside_weight, values);
        apply_potentials(&updated, outside_weight, values);
        if (has_collapsed_block(&updated))
            return false;
    } while (++iteration < params.max_profile_iterations &&
             compute_imbalances(&updated, initial_imbalances, values));
    *plan = updated;
    return true;
}

void update_profile(Plan *plan, bool has_measured_profile) {
    const Graph *graph = plan->graph;
    double *remaining_flows = NEW(graph->arena, double, graph->edge_count);
    for (BlockId block = 1; block < graph->block_count; block++)
        distribute_remaining_flow(plan, block, has_measured_profile, remaining_flows);
    const double *initial_imbalances = compute_initial_imbalances(plan);
    if (has_measured_profile || !restore_conservation(plan, initial_imbalances, 1))
        restore_conservation(plan, initial_imbalances, params.rigid_flow_weight);
    revert_small_changes(plan);
}

/* Classifying a branch, and finding the other tests of its condition. */
#include "core/planner/candidate_features.h"

#include "core/planner/hotness.h"
#include "core/planner/selects.h"

static BranchKind classify_branch(Graph *graph, Target target) {
    if (target.operand != WHOLE_TEST)
        return BRANCH_OPERAND;
    if (graph->blocks[target.block].branch->test.kind != TEST_IF)
        return BRANCH_MULTIWAY;
    return is_select(graph, target.block) ? BRANCH_SELECT : BRANCH_IF;
}

BranchFeatures get_branch_features(Graph *graph, const Settings *settings, Target target) {
    const Block *block = &graph->blocks[target.block];
    return (BranchFeatures){
        .kind = classify_branch(graph, target),
        .is_in_loop = block_is_in_cycle(block),
        .successor_count = block->out_count,
        .dead_size = MAX(graph_get_summary(graph, target.block)->branch_size - TEST_SIZE, 0),
        .frequency = block->frequency,
        .hotness = get_block_hotness(graph, settings, target.block)};
}

static bool tests_condition(const Branch *branch, const Term *condition) {
    for (uint32_t i = 0; i < branch->operand_count; i++)
        if (branch->operands[i].condition == condition)
            return true;
    return branch->test.condition == condition;
}

/* Copies that carry an outcome over a back edge also decide the loop's other tests of it. */
double compute_equivalent_frequency(const CandidateGraph *candidate) {
    const Graph *graph = candidate->plan->graph;
    const Block *target = &graph->blocks[candidate->target.block];
    BlockId header = graph->loops[target->loop].header;
    if (target->loop == NO_LOOP || !candidate_has_copy_of(candidate, header))
        return 0;
    candidate->search->work += target->last_reaching_block - header;
    double frequency = 0;
    for (BlockId id = header; id <= target->last_reaching_block; id++) {
        const Block *block = &graph->blocks[id];
        if (block->branch && block != target && block->loop == target->loop &&
            tests_condition(block->branch, candidate->search->test->condition))
            frequency += block->frequency;
    }
    return frequency;
}

const float *compute_test_frequencies(const Graph *graph) {
    float *frequencies = NEW(graph->arena, float, graph->terms.count);
    for (const Block *block = graph->blocks; block < graph->blocks + graph->block_count; block++) {
        if (!block->branch)
            continue;
        frequencies[block->branch->test.condition->id] += block->frequency;
        for (uint32_t i = 0; i < block->branch->operand_count; i++)
            frequencies[block->branch->operands[i].condition->id] += block->frequency;
    }
    return frequencies;
}

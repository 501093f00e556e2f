/* Unlike the counterexample search, the interpreter defines every leaf on entry to its block. */
#include "interpret.h"

#include "core/verify/concrete.h"
#include "formula.h"
#include "sample.h"

#include <string.h>

constexpr unsigned MAX_STEPS = 100;

typedef VECTOR(const Term *) Leaves;

typedef struct {
    Graph *graph;
    Leaves *leaves;          /* by block */
    bool *seen;              /* by term id */
    uint64_t *values, *next; /* by term id */
} Interpreter;

typedef struct {
    EdgeId edges[MAX_STEPS];
    unsigned length, tests;
} Trace;

static void find_leaves(Interpreter *interpreter, const Term *term) {
    for (unsigned i = 0; term && i < term->leaf_count; i++) {
        const Term *leaf = term->leaves[i];
        if (interpreter->seen[leaf->id])
            continue;
        interpreter->seen[leaf->id] = true;
        *PUSH(interpreter->graph->arena, interpreter->leaves[leaf->block]) = leaf;
        for (uint32_t n = 0;
             leaf->op == OP_PHI && n < interpreter->graph->blocks[leaf->block].in_count; n++)
            find_leaves(interpreter, graph_get_phi_arguments(interpreter->graph, leaf)[n]);
    }
}

static bool enter_block(Interpreter *interpreter, BlockId block, uint32_t position) {
    const Leaves *leaves = &interpreter->leaves[block];
    for (uint32_t i = 0; i < leaves->count; i++) {
        const Term *leaf = leaves->at[i];
        const Term *argument = leaf->op == OP_PHI ? leaf->arguments[position] : nullptr;
        uint64_t *value = &interpreter->next[leaf->id];
        if (!(argument ? formula_evaluate_term(argument, interpreter->values, value)
                       : concrete_choose_value(leaf, sample_pattern(leaf->width), value)) ||
            (leaf->set && !concrete_is_member(leaf->set, *value)))
            return false;
    }
    for (uint32_t i = 0; i < leaves->count; i++)
        interpreter->values[leaves->at[i]->id] = interpreter->next[leaves->at[i]->id];
    return true;
}

static bool satisfies_assumptions(const Interpreter *interpreter, const Block *block) {
    uint64_t value;
    for (uint32_t i = 0; i < block->assumptions.count; i++)
        if (!formula_evaluate_term(block->assumptions.at[i].term, interpreter->values, &value) ||
            !concrete_is_member(block->assumptions.at[i].set, value))
            return false;
    return true;
}

static uint32_t leave_version(Interpreter *interpreter, const Version *version, Trace *trace) {
    const Block *block = &interpreter->graph->blocks[version->block];
    const Branch *branch = block->branch;
    if (!satisfies_assumptions(interpreter, block))
        return NONE;
    if (!branch)
        return block->out_count ? sample_below(block->out_count) : NONE;
    uint64_t condition;
    uint32_t operand_successors[MAX_BRANCH_OPERANDS];
    for (uint32_t i = 0; i < branch->operand_count; i++) {
        if (!formula_evaluate_term(branch->operands[i].condition, interpreter->values, &condition))
            return NONE;
        operand_successors[i] = concrete_evaluate_test(interpreter->graph, version->block,
                                                       &branch->operands[i], condition);
    }
    if (!formula_evaluate_term(branch->test.condition, interpreter->values, &condition))
        return NONE;
    if (version->decision.taken == NONE)
        trace->tests +=
            MAX(branch->operand_count, 1) - __builtin_popcount(version->decision.dropped_operands);
    return concrete_evaluate_version(interpreter->graph, version, condition, operand_successors);
}

/* Records in TRACE one execution of PLAN, or of the original graph if PLAN is null. */
static void execute_function(Interpreter *interpreter, const Plan *plan, unsigned seed,
                             Trace *trace) {
    const Graph *graph = interpreter->graph;
    sample_set_seed(seed);
    trace->length = trace->tests = 0;
    for (uint32_t at = ENTRY_BLOCK_ID, position = 0; trace->length < MAX_STEPS;) {
        Version version =
            plan ? plan->versions.at[at] : (Version){.block = at, .decision.taken = NONE};
        if (!enter_block(interpreter, version.block, position))
            return;
        uint32_t successor = leave_version(interpreter, &version, trace);
        if (successor == NONE)
            return;
        EdgeId edge = plan ? concrete_get_edge(plan, at, successor)->edge
                           : graph->blocks[at].first_out + successor;
        at = plan ? concrete_get_edge(plan, at, successor)->to : graph->edges[edge].to;
        position = graph->edges[edge].position;
        trace->edges[trace->length++] = edge;
    }
}

const char *compare_executions(const Plan *plan, unsigned runs, TestCounts *tests) {
    Graph *graph = plan->graph;
    Interpreter interpreter = {graph, NEW(graph->arena, Leaves, graph->block_count),
                               NEW(graph->arena, bool, graph->terms.count),
                               NEW(graph->arena, uint64_t, graph->terms.count),
                               NEW(graph->arena, uint64_t, graph->terms.count)};
    for (BlockId id = 0; id < graph->block_count; id++) {
        const Branch *branch = graph->blocks[id].branch;
        find_leaves(&interpreter, branch ? branch->test.condition : nullptr);
        for (uint32_t i = 0; branch && i < branch->operand_count; i++)
            find_leaves(&interpreter, branch->operands[i].condition);
        for (uint32_t i = 0; i < graph->blocks[id].assumptions.count; i++)
            find_leaves(&interpreter, graph->blocks[id].assumptions.at[i].term);
    }
    for (unsigned seed = 0; seed < runs; seed++) {
        Trace before, after;
        execute_function(&interpreter, nullptr, seed, &before);
        execute_function(&interpreter, plan, seed, &after);
        if (before.length != after.length ||
            memcmp(before.edges, after.edges, before.length * sizeof *before.edges) != 0)
            return "a run of the plan takes other edges";
        if (after.tests > before.tests)
            return "a run of the plan executes more tests";
        tests->before += before.tests;
        tests->after += after.tests;
    }
    return nullptr;
}

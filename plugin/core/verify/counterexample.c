/* Interprets the plan from its entry on concrete values.

   Propagating constraints forward would give false positives, because both outcomes of a branch
   are provable on an infeasible path. A concrete execution is always a behavior of the original
   graph. A leaf is bound only when a test first reads it, so its value can be chosen to direct
   the execution along a rarely attempted edge. */
#include "core/verify/counterexample.h"

#include "core/support/params.h"
#include "core/verify/concrete.h"

constexpr unsigned RECENT_VALUE_COUNT = 8;

/* One execution of a block. */
typedef struct {
    BlockId block;
    EdgeId incoming_edge;
    uint32_t previous; /* the block's previous visit, or NONE */
    uint32_t binding;  /* the latest binding of this visit, or NONE */
} Visit;

/* The value of a leaf in one visit. */
typedef struct {
    const Term *leaf;
    uint64_t value;
    uint32_t visit, previous;
} Binding;

typedef struct {
    const Plan *plan;
    Graph *graph;
    VECTOR(Visit) visits;
    VECTOR(Binding) bindings;
    uint32_t *last_visit;                       /* by block */
    uint32_t *attempt_counts;                   /* by version edge */
    uint64_t target_value;                      /* a condition value that selects the target edge */
    uint64_t recent_values[RECENT_VALUE_COUNT]; /* later tests may compare against them */
    uint64_t random_state;
    int64_t remaining_work;
} Interpreter;

static uint64_t choose_random(Interpreter *interpreter, uint64_t count) {
    return concrete_next_random(&interpreter->random_state) % count;
}

static uint64_t generate_value(Interpreter *interpreter) {
    switch (choose_random(interpreter, 8)) {
    case 0:
        return concrete_next_random(&interpreter->random_state);
    case 1:
        return choose_random(interpreter, 5) - 1;
    case 2:
    case 3:
    case 4:
        return interpreter->recent_values[choose_random(interpreter, RECENT_VALUE_COUNT)] +
               choose_random(interpreter, 3) - 1;
    default:
        return interpreter->target_value;
    }
}

static bool evaluate_term(Interpreter *interpreter, const Term *term, uint32_t current_visit,
                          int depth, uint64_t *value);

static bool define_leaf(Interpreter *interpreter, const Term *leaf, uint32_t visit, int depth,
                        uint64_t *value) {
    const Term *argument = nullptr;
    if (leaf->op == OP_PHI) {
        const Edge *edge = &interpreter->graph->edges[interpreter->visits.at[visit].incoming_edge];
        argument = graph_get_phi_arguments(interpreter->graph, leaf)[edge->position];
    }
    if (!argument)
        return concrete_choose_value(leaf, generate_value(interpreter), value);
    return depth < params.checker_phi_depth &&
           evaluate_term(interpreter, argument, visit - 1, depth + 1, value) &&
           (!leaf->set || concrete_is_member(leaf->set, *value));
}

static bool evaluate_leaf(Interpreter *interpreter, const Term *leaf, uint32_t current_visit,
                          int depth, uint64_t *value) {
    uint32_t visit = interpreter->last_visit[leaf->block];
    for (; visit != NONE && visit > current_visit; interpreter->remaining_work--)
        visit = interpreter->visits.at[visit].previous;
    if (visit == NONE)
        return false;
    for (uint32_t i = interpreter->visits.at[visit].binding; i != NONE;
         i = interpreter->bindings.at[i].previous) {
        interpreter->remaining_work--;
        *value = interpreter->bindings.at[i].value;
        if (interpreter->bindings.at[i].leaf == leaf)
            return true;
    }
    if (!define_leaf(interpreter, leaf, visit, depth, value))
        return false;
    *PUSH(interpreter->graph->arena, interpreter->bindings) =
        (Binding){leaf, *value, visit, interpreter->visits.at[visit].binding};
    interpreter->visits.at[visit].binding = interpreter->bindings.count - 1;
    return true;
}

/* Sets *VALUE to the value of TERM at the end of CURRENT_VISIT. Returns false if the execution
   is undefined or exceeds a limit. */
static bool evaluate_term(Interpreter *interpreter, const Term *term, uint32_t current_visit,
                          int depth, uint64_t *value) {
    uint64_t operands[3] = {};
    if (interpreter->remaining_work-- <= 0)
        return false;
    for (unsigned i = 0; i < term->operand_count; i++)
        if (!evaluate_term(interpreter, term->operands[i], current_visit, depth, &operands[i]))
            return false;
    bool is_leaf = term->op == OP_OPAQUE || term->op == OP_PHI;
    if (!(is_leaf ? evaluate_leaf(interpreter, term, current_visit, depth, value)
                  : concrete_evaluate_term(term, operands, value)))
        return false;
    interpreter->recent_values[choose_random(interpreter, RECENT_VALUE_COUNT)] =
        term->set && !is_leaf ? term->set->intervals[0].hi : *value;
    return true;
}

static void undo_bindings(Interpreter *interpreter, uint32_t binding_count) {
    while (interpreter->bindings.count > binding_count) {
        const Binding *binding = &interpreter->bindings.at[--interpreter->bindings.count];
        interpreter->visits.at[binding->visit].binding = binding->previous;
    }
}

static uint32_t evaluate_test(Interpreter *interpreter, BlockId block, const Test *test,
                              uint32_t target, uint64_t *condition) {
    const Range *set = test->sets ? test->sets[target] : nullptr;
    if (set && set->count) {
        Interval interval = set->intervals[choose_random(interpreter, set->count)];
        interpreter->target_value = choose_random(interpreter, 2) ? interval.lo : interval.hi;
    } else {
        interpreter->target_value = concrete_get_label_address(
            interpreter->graph->edges[interpreter->graph->blocks[block].first_out + target].to);
    }
    interpreter->remaining_work -= test->case_count / 16;
    return evaluate_term(interpreter, test->condition, interpreter->visits.count - 1, 0, condition)
               ? concrete_evaluate_test(interpreter->graph, block, test, *condition)
               : NONE;
}

/* Returns the successor that the original branch selects, or NONE. Sets *PLANNED to the one that
   VERSION selects. New leaves are bound so as to favor the successor TARGET. */
static uint32_t evaluate_branch(Interpreter *interpreter, const Version *version, uint32_t target,
                                uint32_t *planned) {
    const Branch *branch = interpreter->graph->blocks[version->block].branch;
    uint32_t operand_successors[MAX_BRANCH_OPERANDS];
    uint64_t condition;
    for (uint32_t i = 0; i < branch->operand_count; i++)
        if ((operand_successors[i] = evaluate_test(
                 interpreter, version->block, &branch->operands[i], target, &condition)) == NONE)
            return NONE;
    uint32_t successor =
        evaluate_test(interpreter, version->block, &branch->test, target, &condition);
    /* A condition too large for one term is opaque, but must still agree with its operands. */
    if (successor == NONE ||
        (branch->operand_count &&
         successor != concrete_combine_operands(branch, operand_successors, 0)))
        return NONE;
    *planned =
        concrete_evaluate_version(interpreter->graph, version, condition, operand_successors);
    return successor;
}

/* Chooses the target successor: any if VERSION is decided, otherwise the less often attempted of
   two random ones. */
static uint32_t choose_successor(Interpreter *interpreter, const Version *version) {
    uint32_t best =
        (uint32_t)choose_random(interpreter, interpreter->graph->blocks[version->block].out_count);
    if (!decision_is_undecided(version->decision))
        return best;
    uint32_t *attempt_counts = &interpreter->attempt_counts[version->first_edge];
    uint32_t alternative = (uint32_t)choose_random(interpreter, version->edge_count);
    best = attempt_counts[alternative] < attempt_counts[best] ? alternative : best;
    attempt_counts[best]++;
    return best;
}

/* Returns false if the current visit of BLOCK violates an assumption, and so is undefined. */
static bool check_assumptions(Interpreter *interpreter, const Block *block) {
    for (uint32_t i = 0; i < block->assumptions.count; i++) {
        Constraint assumption = block->assumptions.at[i];
        uint64_t value;
        if (!evaluate_term(interpreter, assumption.term, interpreter->visits.count - 1, 0,
                           &value) ||
            !concrete_is_member(assumption.set, value))
            return false;
    }
    return true;
}

/* Returns the edge by which the execution leaves version ID, or null if it ends. Sets *DIVERGES
   if the version and the original branch disagree. */
static const VersionEdge *execute_version(Interpreter *interpreter, VersionId id, bool *diverges) {
    const Version *version = &interpreter->plan->versions.at[id];
    if (!version->edge_count ||
        !check_assumptions(interpreter, &interpreter->graph->blocks[version->block]))
        return nullptr;
    uint32_t target = choose_successor(interpreter, version),
             binding_count = interpreter->bindings.count;
    uint32_t successor = interpreter->graph->blocks[version->block].branch ? NONE : target;
    for (int attempt = 0; attempt < params.checker_attempts && successor != target; attempt++) {
        uint32_t planned;
        undo_bindings(interpreter, binding_count);
        successor = evaluate_branch(interpreter, version, target, &planned);
        if (successor == NONE)
            continue;
        *diverges = successor != planned;
        if (*diverges)
            return nullptr;
        if (interpreter->bindings.count == binding_count)
            break;
    }
    return successor == NONE ? nullptr : concrete_get_edge(interpreter->plan, id, successor);
}

static VersionId execute_plan(Interpreter *interpreter) {
    const VersionEdge entry = {NONE, ENTRY_BLOCK_ID, 1};
    while (interpreter->visits.count)
        interpreter->last_visit[interpreter->visits.at[--interpreter->visits.count].block] = NONE;
    interpreter->bindings.count = 0;
    uint32_t max_visits = 4 * interpreter->plan->versions.count;
    for (const VersionEdge *edge = &entry; edge && interpreter->visits.count < max_visits;
         interpreter->remaining_work--) {
        VersionId id = edge->to;
        BlockId block = interpreter->plan->versions.at[id].block;
        *PUSH(interpreter->graph->arena, interpreter->visits) =
            (Visit){block, edge->edge, interpreter->last_visit[block], NONE};
        interpreter->last_visit[block] = interpreter->visits.count - 1;
        bool diverges = false;
        edge = execute_version(interpreter, id, &diverges);
        if (diverges)
            return id;
    }
    return NONE;
}

VersionId find_counterexample(const Plan *plan) {
    Graph *graph = plan->graph;
    Interpreter interpreter = {.plan = plan,
                               .graph = graph,
                               .last_visit = NEW(graph->arena, uint32_t, graph->block_count),
                               .attempt_counts = NEW(graph->arena, uint32_t, plan->edges.count),
                               .remaining_work =
                                   params.checker_base_work +
                                   (int64_t)params.checker_work_per_edge * plan->edges.count};
    for (BlockId id = 0; id < graph->block_count; id++)
        interpreter.last_visit[id] = NONE;
    VersionId diverging_version = NONE;
    while (diverging_version == NONE && interpreter.remaining_work > 0)
        diverging_version = execute_plan(&interpreter);
    return diverging_version;
}

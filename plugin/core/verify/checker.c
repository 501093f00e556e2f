/* Checks the structure of a plan and the loops that it must preserve, then searches for a
   counterexample. */
#include "core/verify/checker.h"

#include "core/support/params.h"
#include "core/verify/counterexample.h"

typedef struct {
    const Plan *plan;
    Graph *graph;
    /* By version: the last forward and backward traversal that reached it. */
    uint32_t *forward_marks, *backward_marks;
    uint32_t traversal;
    VersionId *queue;
    int64_t remaining_work;
} Checker;

static const Version *get_version(const Checker *checker, VersionId id) {
    return &checker->plan->versions.at[id];
}

static const char *check_decision(const Block *block, Decision decision) {
    if (decision_is_undecided(decision) && !decision.dropped_operands)
        return nullptr;
    if (!block->branch)
        return "a block without a test is decided";
    if (block->branch->guards_unreachable)
        return "a branch that guards __builtin_unreachable is decided";
    if (decision.two_way_switch)
        return block->branch->test.kind == TEST_SWITCH && decision.taken == NONE &&
                       decision.two_way_switch->successors[0] !=
                           decision.two_way_switch->successors[1] &&
                       MAX(decision.two_way_switch->successors[0],
                           decision.two_way_switch->successors[1]) < block->out_count
                   ? nullptr
                   : "a two-way switch does not select two edges of a switch";
    if (decision.taken != NONE)
        return decision.taken - block->first_out < block->out_count
                   ? nullptr
                   : "a branch is decided for an edge of another block";
    return decision.dropped_operands < (1U << block->branch->operand_count) - 1
               ? nullptr
               : "a condition drops all its operands, or one that it does not have";
}

static const char *check_edges(const Checker *checker, VersionId id) {
    const Plan *plan = checker->plan;
    const Version *version = get_version(checker, id);
    const Block *block = &checker->graph->blocks[version->block];
    bool is_decided = version->decision.taken != NONE;
    const TwoWaySwitch *two_way_switch = version->decision.two_way_switch;
    if (version->edge_count != (is_decided ? 1 : two_way_switch ? 2 : block->out_count))
        return "a version has the wrong number of edges";
    for (uint32_t i = 0; i < version->edge_count; i++) {
        VersionEdge out = plan_get_edges(plan, id)[i];
        if (out.edge !=
            (is_decided ? version->decision.taken
                        : block->first_out + (two_way_switch ? two_way_switch->successors[i] : i)))
            return "a version edge refers to the wrong CFG edge";
        const Edge *edge = &checker->graph->edges[out.edge];
        if (out.to >= plan->versions.count || !get_version(checker, out.to)->alive)
            return "a version edge leads to a dead version";
        if (get_version(checker, out.to)->block != edge->to)
            return "a version edge leads to a version of the wrong block";
        if ((edge->abnormal || edge->exceptional) && out.to != plan->first[edge->to])
            return "an abnormal or exception edge is redirected";
    }
    return nullptr;
}

static const char *check_incoming_edges(const Checker *checker, VersionId id, uint32_t in_count) {
    const Plan *plan = checker->plan;
    if (get_version(checker, id)->in_count != in_count)
        return "a version has the wrong count of incoming edges";
    for (uint32_t i = 0; i < in_count; i++) {
        IncomingEdge in = plan->incoming[id][i];
        const Version *from = get_version(checker, in.from);
        if (!from->alive || in.version_edge - from->first_edge >= from->edge_count ||
            plan->edges.at[in.version_edge].to != id)
            return "an incoming edge does not lead to its version";
    }
    return nullptr;
}

/* Marks and queues the versions reachable from START within LOOP. Returns their number. */
static uint32_t mark_reachable(Checker *checker, VersionId start, LoopId loop) {
    uint32_t count = 0;
    checker->forward_marks[checker->queue[count++] = start] = ++checker->traversal;
    for (uint32_t index = 0; index < count; index++) {
        VersionId id = checker->queue[index];
        checker->remaining_work -= get_version(checker, id)->edge_count;
        for (uint32_t i = 0; i < get_version(checker, id)->edge_count; i++) {
            VersionId to = plan_get_edges(checker->plan, id)[i].to;
            if (checker->forward_marks[to] != checker->traversal &&
                (loop == NO_LOOP ||
                 graph_is_in_loop(checker->graph, get_version(checker, to)->block, loop)))
                checker->forward_marks[checker->queue[count++] = to] = checker->traversal;
        }
    }
    return count;
}

static const char *check_versions(Checker *checker, uint32_t *in_counts) {
    const Plan *plan = checker->plan;
    for (VersionId id = 0; id < plan->versions.count; id++) {
        const Version *version = get_version(checker, id);
        if (!version->alive)
            continue;
        const char *error =
            check_decision(&checker->graph->blocks[version->block], version->decision);
        if (error || (error = check_edges(checker, id)))
            return error;
        for (uint32_t i = 0; i < version->edge_count; i++)
            in_counts[plan_get_edges(plan, id)[i].to]++;
    }
    return nullptr;
}

static const char *check_structure(Checker *checker) {
    const Plan *plan = checker->plan;
    uint32_t *in_counts = NEW(checker->graph->arena, uint32_t, plan->versions.count);
    if (plan->first[ENTRY_BLOCK_ID] != ENTRY_BLOCK_ID ||
        !get_version(checker, ENTRY_BLOCK_ID)->alive)
        return "the entry version is dead";
    const char *error = check_versions(checker, in_counts);
    if (error)
        return error;
    uint32_t unlisted_count = mark_reachable(checker, ENTRY_BLOCK_ID, NO_LOOP);
    for (BlockId block = 0; block < checker->graph->block_count; block++) {
        FOR_EACH_VERSION (id, plan, block) {
            if (checker->forward_marks[id] != checker->traversal)
                return "a version cannot be reached";
            if (get_version(checker, id)->block != block || !unlisted_count--)
                return "a block lists a duplicate version or one of another block";
            if ((error = check_incoming_edges(checker, id, in_counts[id])))
                return error;
        }
        if (plan_is_duplicated(plan, block) && graph_get_summary(checker->graph, block)->uncopyable)
            return "a block that cannot be copied is copied";
    }
    return unlisted_count ? "a version is missing from its block's list" : nullptr;
}

/* Marks and queues the versions on the cycles of LOOP through HEADER_VERSION. Returns their
   number. */
static uint32_t find_cycle(Checker *checker, VersionId header_version, LoopId loop) {
    uint32_t count = 0;
    mark_reachable(checker, header_version, loop);
    for (uint32_t index = 0; index <= count; index++) {
        VersionId id = index ? checker->queue[index - 1] : header_version;
        for (uint32_t i = 0; i < get_version(checker, id)->in_count; i++) {
            VersionId from = checker->plan->incoming[id][i].from;
            if (checker->forward_marks[from] == checker->traversal &&
                checker->backward_marks[from] != checker->traversal)
                checker->backward_marks[checker->queue[count++] = from] = checker->traversal;
        }
    }
    return count;
}

static const char *check_entries(const Checker *checker, VersionId header_version,
                                 uint32_t member_count) {
    const Graph *graph = checker->graph;
    BlockId header = get_version(checker, header_version)->block;
    uint32_t remaining_latches = 0;
    for (uint32_t i = 0; i < graph->blocks[header].in_count; i++)
        remaining_latches += graph_is_back_edge(graph, &graph->edges[graph->blocks[header].in[i]]);
    for (uint32_t n = 0; n < member_count; n++) {
        VersionId id = checker->queue[n];
        if (id != header_version && get_version(checker, id)->block == header)
            return "a preserved loop contains two versions of its header";
        for (uint32_t i = 0; i < get_version(checker, id)->in_count; i++) {
            bool is_inside =
                checker->backward_marks[checker->plan->incoming[id][i].from] == checker->traversal;
            if (id != header_version && !is_inside)
                return "a preserved loop has a second entry";
            if (id == header_version && is_inside && !remaining_latches--)
                return "a preserved loop has an extra latch";
        }
    }
    return nullptr;
}

/* Whether version ID has a predecessor that is a latch with no statements after the exit test.
   The latch need only be reachable from the cycle: it was marked by CYCLE_TRAVERSAL or by a
   later traversal, which started inside the cycle. */
static bool follows_empty_latch(const Checker *checker, VersionId id, uint32_t cycle_traversal) {
    for (uint32_t i = 0; i < get_version(checker, id)->in_count; i++) {
        VersionId from = checker->plan->incoming[id][i].from;
        BlockId latch = get_version(checker, from)->block;
        if (checker->forward_marks[from] >= cycle_traversal &&
            (checker->graph->blocks[latch].out_count > 1 ||
             !graph_get_summary(checker->graph, latch)->size))
            return true;
    }
    return false;
}

static bool reaches_statements(Checker *checker, VersionId start, LoopId loop) {
    for (uint32_t i = mark_reachable(checker, start, loop); i--;) {
        const Version *version = get_version(checker, checker->queue[i]);
        if (plan_get_version_size(checker->graph, version->block, version->decision) > 0)
            return true;
    }
    return false;
}

static const char *check_loop(Checker *checker, LoopId loop, VersionId header_version) {
    uint32_t member_count = find_cycle(checker, header_version, loop),
             cycle_traversal = checker->traversal;
    const char *error = check_entries(checker, header_version, member_count);
    if (error || !member_count)
        return error;
    FOR_EACH_VERSION (id, checker->plan, checker->graph->loops[loop].header) {
        if (id != header_version && checker->remaining_work > 0 &&
            follows_empty_latch(checker, id, cycle_traversal) &&
            reaches_statements(checker, id, loop))
            return "a preserved loop has code after its exit test";
    }
    return nullptr;
}

static const char *check_loops(Checker *checker, const Settings *settings) {
    const Graph *graph = checker->graph;
    for (LoopId loop = 1; loop < graph->loop_count; loop++) {
        if (settings->instance->may_reshape_loops && !settings->strict_loops &&
            !graph->loops[loop].unrolled)
            continue;
        FOR_EACH_VERSION (id, checker->plan, graph->loops[loop].header) {
            const char *error =
                checker->remaining_work > 0 ? check_loop(checker, loop, id) : nullptr;
            if (error)
                return error;
        }
    }
    return nullptr;
}

const char *plan_check(const Plan *plan, const Settings *settings) {
    Arena *arena = plan->graph->arena;
    Checker checker = {.plan = plan,
                       .graph = plan->graph,
                       .forward_marks = NEW(arena, uint32_t, plan->versions.count),
                       .backward_marks = NEW(arena, uint32_t, plan->versions.count),
                       .queue = NEW(arena, VersionId, plan->versions.count),
                       .remaining_work =
                           (int64_t)params.checker_loop_work_per_edge * plan->edges.count};
    const char *error = check_structure(&checker);
    if (!error)
        error = check_loops(&checker, settings);
    if (!error && find_counterexample(plan) != NONE)
        error = "an execution takes a decided branch the other way";
    return error;
}

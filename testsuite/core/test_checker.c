/* The plan checker rejects deliberately invalid plans, each with the expected message. */
#include "core/support/assertions.h"
#include "core/verify/checker.h"
#include "generate.h"
#include "harness.h"
#include "interpret.h"
#include "sample.h"

#include <string.h>

constexpr unsigned RANDOM_GRAPHS = 1500;
constexpr unsigned RUNS = 24;

static const char loop[] = "settings instance=before_loops\n"
                           "entry:; goto before\n"
                           "before:; c = opaque i1; if c -> head, side\n"
                           "side:; goto head\n"
                           "head: size=4 branch_size=2; x = opaque i32; if x in {77} -> out, body\n"
                           "body:; if x in {77} -> dead, split\n"
                           "dead:; goto out\n"
                           "split:; d = opaque i1; if d -> left, right\n"
                           "left:; goto latch\n"
                           "right:; e = opaque i1; if e -> latch, head\n"
                           "latch:; goto head\n"
                           "out: uncopyable";

typedef struct {
    TextGraph read;
    Plan plan;
} Fixture;

static BlockId find_block(const Fixture *fixture, const char *name) {
    return harness_find_block(&fixture->read, name);
}

static VersionEdge *find_version_edge(Fixture *fixture, VersionId from, BlockId to) {
    VersionEdge *version_edge = plan_get_edges(&fixture->plan, from);
    while (fixture->plan.graph->edges[version_edge->edge].to != to)
        version_edge++;
    return version_edge;
}

/* Redirects version FROM to a new copy of its successor NAME, and returns the copy. */
static VersionId duplicate_successor(Fixture *fixture, VersionId from, const char *name) {
    BlockId block = find_block(fixture, name);
    VersionId copy = plan_add_version(&fixture->plan, block, (Decision){.taken = NONE});
    for (uint32_t i = 0; i < fixture->plan.versions.at[block].edge_count; i++)
        plan_add_edge(&fixture->plan, copy, plan_get_edges(&fixture->plan, block)[i]);
    plan_redirect_edge(&fixture->plan, find_version_edge(fixture, from, block), copy);
    return copy;
}

static void decide_branch(Fixture *fixture, const char *name, uint32_t successor) {
    (void)plan_decide_everywhere(&fixture->plan, (Target){find_block(fixture, name), WHOLE_TEST},
                                 successor, &(double){});
}

static void decide_correctly(Fixture *fixture) { decide_branch(fixture, "body", FALSE_SUCCESSOR); }
static void decide_incorrectly(Fixture *fixture) { decide_branch(fixture, "body", TRUE_SUCCESSOR); }
static void ignore_one_value(Fixture *fixture) { decide_branch(fixture, "head", FALSE_SUCCESSOR); }
static void add_entry(Fixture *fixture) {
    duplicate_successor(fixture, find_block(fixture, "side"), "head");
}
static void add_latch(Fixture *fixture) {
    duplicate_successor(fixture, find_block(fixture, "left"), "latch");
}
static void unroll_loop(Fixture *fixture) {
    VersionId second = duplicate_successor(fixture, find_block(fixture, "latch"), "head");
    for (const char *const *name = (const char *const[]){"body", "split", "left", "latch", nullptr};
         *name; name++)
        second = duplicate_successor(fixture, second, *name);
    plan_redirect_edge(&fixture->plan, plan_get_edges(&fixture->plan, second),
                       find_block(fixture, "head"));
}
static void copy_uncopyable(Fixture *fixture) {
    duplicate_successor(fixture, find_block(fixture, "dead"), "out");
}
/* This violates a precondition of plan_redirect_edge, which would be reported first. */
static void skip_block(Fixture *fixture) {
    assertions_enabled = false;
    plan_redirect_edge(&fixture->plan, plan_get_edges(&fixture->plan, find_block(fixture, "left")),
                       find_block(fixture, "out"));
    assertions_enabled = true;
}
static void keep_dead_edge(Fixture *fixture) {
    Version *version = &fixture->plan.versions.at[find_block(fixture, "body")];
    version->decision.taken = plan_get_edges(&fixture->plan, version->block)[FALSE_SUCCESSOR].edge;
}

static void fill_latch(Fixture *fixture) {
    BlockId head = find_block(fixture, "head");
    VersionEdge exit = *find_version_edge(fixture, head, find_block(fixture, "out"));
    VersionId last_iteration =
        plan_add_version(&fixture->plan, head, (Decision){.taken = exit.edge});
    plan_add_edge(&fixture->plan, last_iteration, exit);
    plan_redirect_edge(&fixture->plan,
                       find_version_edge(fixture, find_block(fixture, "latch"), head),
                       last_iteration);
}

static const struct {
    void (*apply)(Fixture *);
    const char *error; /* null if the plan stays valid */
} mutations[] = {
    {decide_correctly, nullptr},         {decide_incorrectly, "the other way"},
    {ignore_one_value, "the other way"}, {add_entry, "second entry"},
    {add_latch, "extra latch"},          {unroll_loop, "two versions of its header"},
    {fill_latch, "after its exit test"}, {copy_uncopyable, "cannot be copied"},
    {skip_block, "wrong block"},         {keep_dead_edge, "number of edges"},
};

static void check_mutations(void) {
    for (unsigned i = 0; i < COUNT_OF(mutations); i++) {
        Arena arena = {};
        Fixture fixture;
        if (harness_read_graph(&fixture.read, &arena, loop)) {
            plan_init(&fixture.plan, &fixture.read.graph);
            mutations[i].apply(&fixture);
            plan_finish(&fixture.plan);
            const char *error = plan_check(&fixture.plan, &fixture.read.settings);
            EXPECT(mutations[i].error ? error && strstr(error, mutations[i].error) : !error,
                   "mutation %u: %s", i, error ? error : "no error");
        }
        arena_free(&arena);
    }
}

/* Decides a branch at random. That is sometimes valid, so the interpreter is the oracle. */
static void check_random_decisions(void) {
    unsigned by_interpreter = 0, by_both = 0;
    for (unsigned seed = 1; seed <= RANDOM_GRAPHS; seed++) {
        Arena arena = {};
        Graph graph;
        Settings settings;
        Plan plan;
        generate_graph(&graph, &settings, &arena, seed);
        BlockId block = sample_below(graph.block_count);
        if (graph.blocks[block].branch && !graph.blocks[block].branch->guards_unreachable) {
            plan_init(&plan, &graph);
            (void)plan_decide_everywhere(&plan, (Target){block, WHOLE_TEST}, sample_below(2),
                                         &(double){});
            plan_finish(&plan);
            if (compare_executions(&plan, RUNS, &(TestCounts){})) {
                by_interpreter++;
                by_both += plan_check(&plan, &settings) != nullptr;
            }
        }
        arena_free(&arena);
    }
    EXPECT(by_interpreter > RANDOM_GRAPHS / 10 && by_both > by_interpreter * 9 / 10,
           "the interpreter caught %u, and the checker %u of those", by_interpreter, by_both);
}

int main(void) {
    check_mutations();
    harness_report("checker: names each deliberate error");
    check_random_decisions();
    harness_report("checker: detects random decisions, as the interpreter does");
    return harness_get_exit_status();
}

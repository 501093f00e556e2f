/* The expected plans for small graphs. Each plan is also verified and interpreted. */
#include "core/verify/checker.h"
#include "harness.h"
#include "interpret.h"
#include "print_plan.h"

#include <string.h>

constexpr unsigned RUNS = 200;

/* A flag is set on two paths, and tested after another branch. */
#define FLAG(join, left, right)                                                                    \
    "entry:; goto start\n"                                                                         \
    "start:; c = opaque i1; if c -> set, clear\n"                                                  \
    "set: size=1 call effects; goto join\n"                                                        \
    "clear: size=1 call effects; goto join\n"                                                      \
    "join: " join "; flag = phi i8, set: 1, clear: 0; d = opaque i1; if d -> left, right\n"        \
    "left: " left "; goto test\n"                                                                  \
    "right: " right "; goto test\n"                                                                \
    "test:; if flag in {0} -> no, yes\n"                                                           \
    "no: size=1; yes: size=1"

#define STATE_MACHINE                                                                              \
    "entry:; goto test\n"                                                                          \
    "test: size=6 branch_size=6; state = phi i8, entry: 0, latch: next\n"                          \
    "  switch state -> idle {0}, word {1}, space default\n"                                        \
    "idle: size=1 call; goto latch\n"                                                              \
    "word: size=1 call; goto latch\n"                                                              \
    "space: size=1 call; goto latch\n"                                                             \
    "latch:; next = phi i8, idle: 1, word: 2, space: 0; more = opaque i1\n"                        \
    "  if more -> test p=0.95, out p=0.05\n"                                                       \
    "out:"

#define INVARIANT(head)                                                                            \
    "entry:; mode = opaque i1; goto test\n"                                                        \
    "test: " head "; if mode -> fast, slow\n"                                                      \
    "fast: size=1 call effects; goto latch\n"                                                      \
    "slow: size=1 call effects; goto latch\n"                                                      \
    "latch:; more = opaque i1; if more -> test p=0.95, out p=0.05\n"                               \
    "out:"

/* The header leaves the loop if the latch has set the flag. */
#define DONE_FLAG                                                                                  \
    "entry:; start = opaque i1; goto test\n"                                                       \
    "test: size=5 branch_size=2; done = phi i1, entry: start, latch: stop; if done -> out, body\n" \
    "body: size=3 branch_size=2 call; c = opaque i1; if c -> found, latch\n"                       \
    "found: size=1 call effects; goto latch\n"                                                     \
    "latch: size=1; stop = phi i1, found: 1, body: c; goto test\n"                                 \
    "out:"

/* A flag within one iteration of a loop. SET holds the attributes of one arm, and LATCH is the
   terminator of the latch. */
#define IN_LOOP(set, latch)                                                                        \
    "entry:; goto head\n"                                                                          \
    "head:; more = opaque i1; if more -> start p=0.9, out p=0.1\n"                                 \
    "start:; c = opaque i1; if c -> set, test\n"                                                   \
    "set: size=1 " set "; goto test\n"                                                             \
    "test: size=3 branch_size=2; flag = phi i8, set: 1, start: 0\n"                                \
    "  if flag in {0} -> work, latch\n"                                                            \
    "work: size=1; goto latch\n"                                                                   \
    "latch: size=1 effects; " latch "\n"                                                           \
    "back:; goto head\n"                                                                           \
    "out:"

/* UNDECIDED and REJECTION refer to the block named `test`, and VERSIONS to COUNTED_BLOCK. */
static const struct Example {
    const char *name, *settings, *graph;
    unsigned undecided; /* versions that still have the whole test */
    const char *rejection;
    const char *counted_block;
    unsigned versions;
} examples[] = {
    {"paths across a diamond share versions", "growth=max", FLAG("", "size=1", "size=1"), 0,
     nullptr, "test", 2},
    {"each arm is copied once for each outcome", "growth=max", FLAG("", "size=1", "size=1"), 0,
     nullptr, "left", 2},
    {"a state machine becomes direct jumps", "", STATE_MACHINE, 0, nullptr, "latch", 3},
    {"a loop is unswitched", "", INVARIANT(""), 1, nullptr, "latch", 2},
    {"loops=strict keeps a loop's shape", "loops=strict growth=max", INVARIANT(""), 1, nullptr,
     "test", 1},
    {"an unroll pragma keeps a loop's shape", "growth=max", INVARIANT("unrolled"), 1,
     "alternate loop entry", "test", 1},
    {"no alternate entry", "instance=before_loops growth=max", STATE_MACHINE, 1,
     "alternate loop entry", "test", 1},
    {"no code after the exit test", "instance=before_loops growth=max",
     "entry:; start = opaque i1; goto test\n"
     "test: size=5 branch_size=2; done = phi i1, entry: start, latch: 1; if done -> out, body\n"
     "body:; c = opaque i1; if c -> latch, out\n"
     "latch:; goto test\n"
     "out:",
     1, "code after the exit test", "test", 1},
    {"a path may run through a header to an exit", "loops=strict growth=max", DONE_FLAG, 1, nullptr,
     "test", 2},
    {"a new exit is deferred until after the loop optimizers", "instance=before_loops growth=max",
     DONE_FLAG, 1, "reshapes a loop", "test", 1},
    {"a loop of one iteration is not deferred", "instance=before_loops",
     "entry:; start = opaque i1; goto test\n"
     "test:; again = phi i1, entry: start, body: 0; if again -> body, out\n"
     "body: size=1 call; goto test\n"
     "out:",
     1, nullptr, "test", 2},
    {"no second latch", "instance=before_loops growth=max",
     "entry:; goto head\n"
     "head: size=3 branch_size=2 call; c = opaque i1; x = opaque i8; if c -> set, other\n"
     "set: size=1 effects; goto test\n"
     "other: size=1 effects; goto test\n"
     "test:; flag = phi i8, set: 1, other: x; if flag in {0} -> out, head\n"
     "out:",
     1, "second loop latch", "test", 1},
    {"no peeling for a test beyond the loop", "instance=before_loops growth=max",
     "entry:; x = opaque i1; goto head\n"
     "head:; flag = phi i1, entry: 0, body: x; more = opaque i1; if more -> body, test\n"
     "body: size=1 call; goto head\n"
     "test:; if flag -> yes, no\n"
     "yes:; no:",
     1, "reshapes a loop", "head", 1},
    {"a loop that may vectorize is deferred", "instance=before_loops growth=max",
     IN_LOOP("", "goto back"), 1, "loop may vectorize", "test", 1},
    {"no loop is deferred without the vectorizer", "instance=before_loops growth=max no_vectorizer",
     IN_LOOP("", "goto back"), 0, nullptr, "test", 2},
    {"a small thread in a loop that needs masks is not deferred",
     "instance=before_loops growth=max", IN_LOOP("effects", "goto back"), 0, nullptr, "test", 2},
    {"a loop with two exits is not deferred", "instance=before_loops growth=max",
     IN_LOOP("", "found = opaque i1; if found -> out, back"), 0, nullptr, "test", 2},
    {"a loop with a call is not deferred", "instance=before_loops growth=max",
     IN_LOOP("call", "goto back"), 0, nullptr, "test", 2},
    {"an assumption on one arm decides its paths", "growth=max",
     "entry:; p = opaque i64; c = opaque i1; goto start\n"
     "start:; if c -> load, test\n"
     "load: size=1 effects; assume p {1..-1}; goto test\n"
     "test:; if p in {0} -> no, yes\n"
     "no:; yes:",
     1, nullptr, "test", 2},
    {"an uncopyable block stops its paths only", "growth=max", FLAG("", "uncopyable", "size=1"), 1,
     "block cannot be copied", "left", 1},
    {"an error block is not copied", "hotness=16", FLAG("", "size=3 cold call", "size=1"), 1,
     "error block", "left", 1},
    {"a search stops at a very large block", "", FLAG("size=500 branch_size=2", "size=1", "size=1"),
     1, "too far to be worth a search", "join", 1},
    {"a rare path is not profitable", "hotness=4",
     "entry:; goto start\n"
     "start:; c = opaque i1; x = opaque i8; if c -> set p=0.011, test p=0.989\n"
     "set: size=1 call effects; goto test\n"
     "test: size=10 branch_size=2; flag = phi i8, set: 1, start: x; if flag in {0} -> no, yes\n"
     "no:; yes:",
     1, "not worth its size", "test", 1},
    {"growth=0 allows no growth", "growth=0 hotness=1000",
     FLAG("size=9 branch_size=2", "size=1", "size=1"), 1, "growth budget", "join", 1},
    {"limit=0 allows no thread", "growth=max limit=0", FLAG("", "size=1", "size=1"), 1,
     "thread limit", "test", 1},
    {"a conditional move is preserved", "",
     "entry:; goto start\n"
     "start:; c = opaque i1; x = opaque i8; if c -> set, test\n"
     "set:; goto test\n"
     "test: size=4 branch_size=2 phis=1; v = phi i8, set: 0, start: x; if v in {0..9} -> low, "
     "join\n"
     "low:; goto join\n"
     "join:; w = phi i8, low: 9, test: v",
     1, "conditional move", "test", 1},
    {"no copy proves a false-warning condition", "growth=max",
     FLAG("", "size=1; warning_condition flag in {0}", "size=1"), 1, "would cause a warning",
     "left", 1},
    {"swapped PHIs are read in parallel", "growth=max",
     "entry:; goto test\n"
     "test:; a = phi i8, entry: 0, latch: b; b = phi i8, entry: 1, latch: a\n"
     "  if a in {0} -> even, odd\n"
     "even: size=1 call; goto latch\n"
     "odd: size=1 call; goto latch\n"
     "latch:; more = opaque i1; if more -> test p=0.9, out p=0.1\n"
     "out:",
     0, nullptr, "test", 2},
    {"a constraint holds for one iteration only", "growth=max",
     "entry:; goto test\n"
     "test:; x = opaque i8; if x in {0} -> out, again\n"
     "again:; if x in {1..9} -> test, out\n"
     "out:",
     1, nullptr, "test", 1},
    {"an opaque value differs between iterations", "growth=max",
     "entry:; goto test\n"
     "test:; last = phi i8, entry: 0, latch: x; on = phi i1, entry: 0, latch: soon\n"
     "  soon = phi i1, entry: 1, latch: 1; x = opaque i8; c = ucmp x last; same = in c {equal}\n"
     "  both = and same on; if both -> out, latch\n"
     "latch: size=1 call; goto test\n"
     "out:",
     1, nullptr, "out", 1},
    {"a known operand is dropped from the condition", "growth=max",
     "entry:; goto start\n"
     "start:; c = opaque i1; if c -> set, test\n"
     "set: size=1 call effects; goto test\n"
     "test: size=4 branch_size=4; a = phi i1, set: 1, start: 0; b = opaque i1; both = and a b\n"
     "  if both -> yes, no; all a, b\n"
     "yes:; no:",
     0, nullptr, "test", 2},
    {"a computed goto goes straight to its label", "growth=max",
     "entry:; one = label i64 first; two = label i64 second; goto start\n"
     "start:; c = opaque i1; if c -> set, test\n"
     "set: size=1 call effects; goto test\n"
     "test:; to = phi i64, set: one, start: two; jump to -> first abnormal, second abnormal\n"
     "first: uncopyable; second: uncopyable",
     0, nullptr, "test", 2},
};

static unsigned count_versions(const Plan *plan, BlockId block, bool only_undecided) {
    unsigned count = 0;
    FOR_EACH_VERSION (id, plan, block) {
        Decision decision = plan->versions.at[id].decision;
        count += !only_undecided || (decision_is_undecided(decision) && !decision.dropped_operands);
    }
    return count;
}

static bool is_rejected(const Report *report, BlockId block, const char *text) {
    for (Reason reason = 0; reason < REASON_COUNT; reason++)
        if (report->rejections[block] & get_reason_bit(reason) &&
            !strcmp(get_reason_text(reason), text))
            return true;
    return false;
}

static void check_example(const struct Example *example, TextGraph *read) {
    Plan plan;
    Report report;
    thread_graph(&read->graph, &read->settings, &plan, &report);
    if (!report.threads.count) {
        plan_init(&plan, &read->graph);
        plan_finish(&plan);
    }
    BlockId test = harness_find_block(read, "test");
    unsigned undecided = count_versions(&plan, test, true);
    unsigned versions =
        count_versions(&plan, harness_find_block(read, example->counted_block), false);
    bool as_expected = undecided == example->undecided && versions == example->versions &&
                       (!example->rejection || is_rejected(&report, test, example->rejection));
    EXPECT(as_expected, "%u undecided tests and %u versions of %s, after:", undecided, versions,
           example->counted_block);
    if (!as_expected)
        print_plan(&read->graph, &plan, &report, read->block_names, stdout);
    const char *error = plan_check(&plan, &read->settings);
    error = error ? error : compare_executions(&plan, RUNS, &(TestCounts){});
    EXPECT(!error, "%s", error);
}

int main(void) {
    for (const struct Example *example = examples; example < examples + COUNT_OF(examples);
         example++) {
        Arena arena = {};
        TextGraph read;
        if (harness_read_graph(&read, &arena, example->graph)) {
            EXPECT(text_read_settings(&read, &arena, example->settings), "%s", read.error.cause);
            check_example(example, &read);
        }
        char name[100];
        snprintf(name, sizeof name, "threads: %s", example->name);
        harness_report(name);
        arena_free(&arena);
    }
    return harness_get_exit_status();
}

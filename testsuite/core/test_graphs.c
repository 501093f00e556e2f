/* test_graphs [--count N] [--seed S] [--print]: threads the random graphs S to S + N - 1, and
   verifies each plan with the checker and the interpreter. --print writes the graphs instead. */
#include "core/ir/text.h"
#include "core/planner/threader.h"
#include "core/verify/checker.h"
#include "generate.h"
#include "harness.h"
#include "interpret.h"

#include <stdlib.h>
#include <string.h>

constexpr unsigned DEFAULT_COUNT = 4000;
constexpr unsigned RUNS = 24;
constexpr unsigned MIN_COUNT_FOR_RATIOS = 1000;

typedef struct {
    unsigned long threaded, threads;
    TestCounts tests;
} Totals;

static void check_graph(Graph *graph, const Settings *settings, unsigned long seed,
                        Totals *totals) {
    Plan plan;
    Report report;
    thread_graph(graph, settings, &plan, &report);
    if (!report.threads.count)
        return;
    totals->threaded++;
    totals->threads += report.threads.count;
    const char *error = plan_check(&plan, settings);
    EXPECT(!error, "seed %lu: %s", seed, error);
    error = compare_executions(&plan, RUNS, &totals->tests);
    EXPECT(!error, "seed %lu: %s", seed, error);
    EXPECT(report.threads.count <= settings->remaining_threads, "seed %lu: too many threads", seed);
}

static bool read_number(const char *text, unsigned long *number) {
    char *end = nullptr;
    if (text && *text >= '0' && *text <= '9')
        *number = strtoul(text, &end, 10);
    return end && !*end;
}

int main(int argument_count, char **arguments) {
    unsigned long count = DEFAULT_COUNT, first = 1;
    bool print = false;
    for (int i = 1; i < argument_count; i++) {
        unsigned long *number = !strcmp(arguments[i], "--count")  ? &count
                                : !strcmp(arguments[i], "--seed") ? &first
                                                                  : nullptr;
        if (number ? !read_number(arguments[++i], number)
                   : !(print = !strcmp(arguments[i], "--print"))) {
            fputs("usage: test_graphs [--count N] [--seed S] [--print]\n", stderr);
            return EXIT_FAILURE;
        }
    }
    Totals totals = {};
    for (unsigned long seed = first; seed - first < count; seed++) {
        Arena arena = {};
        Graph graph;
        Settings settings;
        generate_graph(&graph, &settings, &arena, seed);
        if (print) {
            /* Planning records the results of external operations, which are part of the text. */
            thread_graph(&graph, &settings, &(Plan){}, &(Report){});
            text_write_settings(&settings, stdout);
            text_write(&graph, stdout);
        } else {
            check_graph(&graph, &settings, seed, &totals);
        }
        arena_free(&arena);
    }
    if (print)
        return EXIT_SUCCESS;
    printf("%lu graphs, %lu threaded, %lu threads; their runs execute %lu tests, down from %lu\n",
           count, totals.threaded, totals.threads, totals.tests.after, totals.tests.before);
    harness_report("random graphs: plans preserve the behaviour and the loop structure");
    if (count >= MIN_COUNT_FOR_RATIOS) {
        EXPECT(totals.threaded > count / 2 && totals.tests.after < totals.tests.before / 10 * 9,
               "at most half of the graphs are threaded, or under 10%% of tests are removed");
        harness_report("random graphs: plans remove tests");
    }
    return harness_get_exit_status();
}

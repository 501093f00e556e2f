/* The text graph: a round trip keeps the plan, and bad input gets an error, not a crash. */
#include "core/ir/text.h"
#include "core/support/params.h"
#include "generate.h"
#include "harness.h"
#include "print_plan.h"
#include "sample.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

constexpr unsigned ROUND_TRIPS = 600;
constexpr unsigned FUZZED_GRAPHS = 150;
constexpr unsigned MUTANTS = 60;
constexpr unsigned MAX_INSERTED_BYTES = 24;

/* The caller frees what these return. */
static char *format_graph(Graph *graph, const Settings *settings) {
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    text_write_settings(settings, out);
    text_write(graph, out);
    fclose(out);
    return text;
}

static char *format_plan(Graph *graph, const Settings *settings) {
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    Plan plan;
    Report report;
    thread_graph(graph, settings, &plan, &report);
    print_plan(graph, &plan, &report, nullptr, out);
    fclose(out);
    return text;
}

static void expect_same(char *original, char *reread, const char *description, unsigned seed) {
    EXPECT(!strcmp(original, reread), "seed %u: the %s differs", seed, description);
    free(original);
    free(reread);
}

static void check_round_trip(Graph *graph, const Settings *settings, unsigned seed) {
    TextGraph read;
    /* Planning records the results of external operations, which are part of the text. */
    char *plan = format_plan(graph, settings), *text = format_graph(graph, settings);
    if (!harness_read_graph(&read, graph->arena, text)) {
        free(plan);
        free(text);
        return;
    }
    expect_same(text, format_graph(&read.graph, &read.settings), "text", seed);
    expect_same(plan, format_plan(&read.graph, &read.settings), "plan", seed);
}

/* Replaces a few bytes by random ones, a digit, or a piece from elsewhere. Returns the length. */
static size_t mutate(char *text, size_t length) {
    char piece[MAX_INSERTED_BYTES];
    size_t at = sample_below((uint32_t)length), from = sample_below((uint32_t)length);
    size_t removed = sample_below(MAX_INSERTED_BYTES), added = sample_below(MAX_INSERTED_BYTES);
    removed = MIN(removed, length - at - 1);
    added = MIN(added, length - from);
    memcpy(piece, text + from, added);
    if (sample_chance(20)) {
        piece[0] = (char)sample_below(256);
        added = 1;
    } else if (sample_chance(60)) {
        while (at + 1 < length && !isdigit((unsigned char)text[at]))
            at++;
        piece[0] = (char)('0' + sample_below(10));
        added = removed = 1;
    }
    memmove(text + at + added, text + at + removed, length - at - removed);
    memcpy(text + at, piece, added);
    return length + added - removed;
}

static unsigned long accepted, rejected;

static void check_mutant(const char *text, size_t length, unsigned seed) {
    Arena arena = {};
    TextGraph read;
    if (text_read(&read, &arena, text, length, 1)) {
        accepted++;
        free(format_plan(&read.graph, &read.settings));
    } else {
        unsigned lines = 1;
        for (size_t i = 0; i < length; i++)
            lines += text[i] == '\n';
        rejected++;
        EXPECT(read.error.line >= 1 && read.error.line <= lines && *read.error.cause,
               "seed %u: error on line %u of %u: %s", seed, read.error.line, lines,
               read.error.cause);
    }
    arena_free(&arena);
}

static void check_mutants(Graph *graph, const Settings *settings, unsigned seed) {
    enum { MAX_MUTATIONS = 3 };
    char *text = format_graph(graph, settings);
    char *mutant = NEW(graph->arena, char, strlen(text) + MAX_MUTATIONS * MAX_INSERTED_BYTES + 1);
    for (unsigned i = 0; i < MUTANTS; i++) {
        size_t length = strlen(text);
        memcpy(mutant, text, length + 1);
        for (unsigned n = 1 + sample_below(MAX_MUTATIONS); n--;)
            length = mutate(mutant, length);
        check_mutant(mutant, length, seed);
    }
    free(text);
}

static void check_random_graphs(unsigned count,
                                void (*check)(Graph *, const Settings *, unsigned)) {
    for (unsigned seed = 1; seed <= count; seed++) {
        Arena arena = {};
        Graph graph;
        Settings settings;
        generate_graph(&graph, &settings, &arena, seed);
        check(&graph, &settings, seed);
        arena_free(&arena);
    }
}

static void check_errors(void) {
    static const struct {
        const char *text;
        unsigned line;
        const char *cause;
    } errors[] = {
        {"", 1, "no block"},
        {"a:\n$", 2, "stray character"},
        {"a:\na:", 2, "defined twice"},
        {"a:\ngoto b", 2, "no block 'b'"},
        {"a:\ngoto a", 2, "first block"},
        {"a:\nb:", 2, "no earlier block"},
        {"a:\ngoto b b\nb:", 2, "two edges"},
        {"a:\ngoto b\ngoto b\nb:", 3, "already ended"},
        {"a: size=-", 1, "not a number"},
        {"a:\nx = opaque i65", 2, "not a width"},
        {"a:\nx = opaque i2 {4}", 2, "does not fit"},
        {"a:\nx = opaque i2 {3..1}", 2, "ascending"},
        {"a:\nx = rotate 1i8 1", 2, "no operation"},
        {"a:\nx = add y 1", 2, "no value 'y'"},
        {"a:\nx = add 1i8 1i9", 2, "has 9 bits"},
        {"a:\nx = udiv 1i8 0", 2, "undefined"},
        {"a:\nx = fcmp 1i8 0", 2, "float"},
        {"a:\nx = zext i4 1i8", 2, "cannot make"},
        {"a:\nif 1 -> b\nb:", 2, "two edges"},
        {"a:\nif x -> b c\nb:\nx = opaque i1\nc:", 2, "every path"},
        {"a:\nswitch 1i8 -> b {1} c {2}\nb:\nc:", 2, "default"},
        {"a:\nswitch 1i8 -> b {1} c {0..9}\nb:\nc:", 2, "overlap"},
        {"a:\ngoto b\nb:\nx = phi i8, b: 1", 4, "does not lead"},
        {"a:\nall 1 1", 2, "follow an 'if'"},
        {"settings growth=lots\na:", 1, "valid values"},
        {"settings max-block-versions=0\na:", 1, "valid values"},
        {"settings audit=1\na:", 1, "no setting"},
        {"settings instance=middle\na:", 1, "no instance"},
        {"a:\nx = quiet i8 1", 2, "one bit"},
        {"a:\nx = external i8 f 1i8\ny = external i8 f 1i9", 3, "other widths"},
        {"a:\nnarrow f 0 {0} {0} -> {0}", 2, "no external operation"},
        {"a:\nx = external i8 f 1i8\nnarrow f 2 {0} {0} -> {0}", 3, "number of operands"},
        {"a:\nx = external i8 f 1i8\nnarrow f 1 {} {0} -> {0}", 3, "is empty"},
        {"a:\nx = opaque i8\nassume x {0..9} bits 1 1", 3, "both 0 and 1"},
        {"a:\nassume x {1}\ngoto b\nb:\nx = opaque i8", 2, "every path"},
    };
    for (unsigned i = 0; i < COUNT_OF(errors); i++) {
        Arena arena = {};
        TextGraph read = {};
        EXPECT(!text_read(&read, &arena, errors[i].text, strlen(errors[i].text), 1) &&
                   read.error.line == errors[i].line && strstr(read.error.cause, errors[i].cause),
               "line %u: '%s', for\n%s", read.error.line, read.error.cause, errors[i].text);
        arena_free(&arena);
    }
}

static void check_params_round_trip(void) {
    Arena arena = {};
    TextGraph read;
    if (harness_read_graph(&read, &arena, "settings max-block-versions=7 min-frequency=1e-9\na:")) {
        char *text = format_graph(&read.graph, &read.settings);
        params_reset();
        harness_read_graph(&read, &arena, text);
        EXPECT(params.max_block_versions == 7 && params.min_frequency == 1e-9,
               "parameters are missing in\n%s", text);
        free(text);
    }
    harness_read_graph(&read, &arena, "a:");
    EXPECT(params.max_block_versions != 7, "max-block-versions persists into the next graph");
    arena_free(&arena);
}

int main(void) {
    check_params_round_trip();
    harness_report("text: a round trip keeps changed parameters");
    check_errors();
    harness_report("text: errors name the line and the cause");
    check_random_graphs(ROUND_TRIPS, check_round_trip);
    harness_report("text: a round trip keeps the text and the plan");
    check_random_graphs(FUZZED_GRAPHS, check_mutants);
    EXPECT(accepted > FUZZED_GRAPHS && rejected > FUZZED_GRAPHS, "%lu accepted, %lu rejected",
           accepted, rejected);
    harness_report("text: mutated graphs are read or rejected");
    return harness_get_exit_status();
}

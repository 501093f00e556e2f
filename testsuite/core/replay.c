/* replay FILE [SETTING...]: threads a text graph, or each graph in a -raw dump, without GCC. */
#include "core/verify/checker.h"
#include "print_plan.h"
#include "text_read.h"

#include <stdlib.h>
#include <string.h>

typedef VECTOR(char) Text;

static bool replay_graph(const char *text, size_t length, unsigned line, const char *file,
                         char **settings) {
    Arena arena = {};
    TextGraph read;
    bool succeeded = text_read(&read, &arena, text, length, line);
    if (!succeeded)
        fprintf(stderr, "%s:%u: %s\n", file, read.error.line, read.error.cause);
    for (char **setting = settings; succeeded && *setting; setting++)
        if (!(succeeded = text_read_settings(&read, &arena, *setting)))
            fprintf(stderr, "replay: %s\n", read.error.cause);
    if (succeeded) {
        Plan plan;
        Report report;
        thread_graph(&read.graph, &read.settings, &plan, &report);
        printf("graph at line %u\n", line);
        print_plan(&read.graph, &plan, &report, read.block_names, stdout);
        const char *error = report.threads.count ? plan_check(&plan, &read.settings) : nullptr;
        if (error)
            printf("wrong plan: %s\n", error);
        succeeded = !error;
    }
    arena_free(&arena);
    return succeeded;
}

static bool starts_with(const char *line, const char *word) {
    return !strncmp(line, word, strlen(word));
}

/* In a dump, a graph runs from `settings` or `graph` to `end`. Any other file is one graph. */
static bool replay_file(const char *text, size_t length, const char *file, char **settings) {
    const char *start = nullptr;
    unsigned line = 1, start_line = 0;
    bool succeeded = true, found = false;
    for (const char *at = text; at; line++) {
        if (!start && (starts_with(at, "settings ") || starts_with(at, "graph\n"))) {
            start = at;
            start_line = line;
        } else if (start && starts_with(at, "end\n")) {
            succeeded &= replay_graph(start, (size_t)(at - start), start_line, file, settings);
            found = true;
            start = nullptr;
        }
        at = strchr(at, '\n');
        at = at ? at + 1 : nullptr;
    }
    return found ? succeeded : replay_graph(text, length, 1, file, settings);
}

int main(int count, char **arguments) {
    if (count < 2) {
        fputs("usage: replay FILE [SETTING...]\n", stderr);
        return EXIT_FAILURE;
    }
    FILE *in = fopen(arguments[1], "r");
    if (!in) {
        perror(arguments[1]);
        return EXIT_FAILURE;
    }
    Arena arena = {};
    Text text = {};
    for (int c; (c = getc(in)) != EOF;)
        *PUSH(&arena, text) = (char)c;
    *PUSH(&arena, text) = 0;
    fclose(in);
    bool succeeded = replay_file(text.at, text.count - 1, arguments[1], arguments + 2);
    arena_free(&arena);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}

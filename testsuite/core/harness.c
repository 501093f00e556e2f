/* Counts failures and prints the results. */
#include "harness.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

constexpr unsigned FAILURES_SHOWN = 5;

static unsigned long failures;
static bool any_group_failed;

void harness_fail(const char *format, ...) {
    if (failures++ >= FAILURES_SHOWN)
        return;
    va_list arguments;
    va_start(arguments, format);
    fputs("  ", stdout);
    vprintf(format, arguments);
    putchar('\n');
    va_end(arguments);
}

void harness_report(const char *name) {
    printf("%s: %s\n", failures ? "FAIL" : "PASS", name);
    fflush(stdout);
    any_group_failed |= failures != 0;
    failures = 0;
}

int harness_get_exit_status(void) { return any_group_failed ? EXIT_FAILURE : EXIT_SUCCESS; }

bool harness_read_graph(TextGraph *result, Arena *arena, const char *text) {
    bool succeeded = text_read(result, arena, text, strlen(text), 1);
    EXPECT(succeeded, "line %u: %s, in\n%s", result->error.line, result->error.cause, text);
    return succeeded;
}

BlockId harness_find_block(const TextGraph *read, const char *name) {
    for (BlockId id = 0; id < read->graph.block_count; id++)
        if (!strcmp(read->block_names[id], name))
            return id;
    harness_fail("there is no block '%s'", name);
    return ENTRY_BLOCK_ID;
}

/* A violated precondition reaches assertion_handler. */
#include "core/support/assertions.h"
#include "core/support/params.h"
#include "harness.h"

#include <setjmp.h>
#include <string.h>

static jmp_buf on_failure;
static char failure_message[512];
static Arena arena;
static Graph graph;

static void record_failure(const char *message) {
    snprintf(failure_message, sizeof failure_message, "%s", message);
    longjmp(on_failure, 1);
}

/* Calls ACTION, and returns the message of its failed assertion, or "" if none fails. */
static const char *catch_failure(void (*action)(void)) {
    if (setjmp(on_failure))
        return failure_message;
    action();
    return "";
}

static void expect_failure(void (*action)(void), const char *expected) {
    const char *message = catch_failure(action);
    EXPECT(strstr(message, expected), "expected '%s', got '%s'", expected, message);
}

static void build_valid_term(void) {
    term_build_opaque(&graph.terms, MAX_WIDTH, ENTRY_BLOCK_ID, nullptr);
}

static void build_too_wide_term(void) {
    term_build_opaque(&graph.terms, MAX_WIDTH + 1, ENTRY_BLOCK_ID, nullptr);
}

static void set_unknown_param(void) { (void)params_set("colour", "1"); }
static void assert_false(void) { JT_ASSERT(false, "false"); }
static void execute_unreachable(void) { JT_UNREACHABLE("case %d", 7); }

int main(void) {
    assertion_handler = record_failure;
    graph_init(&graph, &arena, 1, 0, 1);

    EXPECT(!*catch_failure(build_valid_term), "valid input fails: %s", failure_message);
    expect_failure(build_too_wide_term, "opaque term of 65 bits, at plugin/core/ir/term.c:");
    expect_failure(set_unknown_param, "there is no parameter colour");
    expect_failure(assert_false, "false, at ");
    harness_report("assertions: the handler receives the cause and the source location");

    assertions_enabled = false;
    EXPECT(!*catch_failure(assert_false), "a disabled assertion fails: %s", failure_message);
    expect_failure(execute_unreachable, "case 7");
    harness_report("assertions: only JT_UNREACHABLE is reported when they are disabled");

    arena_free(&arena);
    return harness_get_exit_status();
}

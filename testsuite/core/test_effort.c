/* Effort levels, and the parser of the function list. */
#include "core/support/effort.h"
#include "harness.h"

#include <stdio.h>
#include <string.h>

#define HEADER "jtplugin-functions 1\n"

/* Parses a copy of TEXT that lives in the arena of LIST. */
static EffortListError parse_text(EffortList *list, const char *text) {
    return effort_list_parse(list, arena_duplicate(&list->arena, text, strlen(text) + 1));
}

/* Expects that the list TEXT gives SYMBOL the level named EXPECTED, or "none". */
static void expect_level(const char *text, const char *symbol, const char *expected) {
    EffortList list = {};
    EffortListError error = parse_text(&list, text);
    const EffortEntry *entry = error.cause ? nullptr : effort_list_find(&list, symbol);
    const char *actual = error.cause ? error.cause
                         : entry     ? get_effort_name(entry->effort)
                                     : "none";
    EXPECT(!strcmp(actual, expected), "%s: expected %s, got '%s' from:\n%s", symbol, expected,
           actual, text);
    arena_free(&list.arena);
}

static void expect_error(const char *text, unsigned line, const char *cause) {
    EffortList list = {};
    EffortListError error = parse_text(&list, text);
    EXPECT(error.cause && error.line == line && strstr(error.cause, cause),
           "expected '%s' at line %u, got '%s' at line %u from:\n%s", cause, line,
           error.cause ? error.cause : "no error", error.line, text);
    arena_free(&list.arena);
}

static void test_syntax(void) {
    expect_level(HEADER, "f", "none");
    expect_level(HEADER "stock f\n", "f", "stock");
    expect_level(HEADER "default f", "f", "default");
    expect_level(HEADER " \tHigh \t f \n", "f", "high");
    expect_level("\xef\xbb\xbfJTPLUGIN-FUNCTIONS 1\r\n\r\nmax f\r\n", "f", "max");
    expect_level("# title\n\n" HEADER "max f# ns::f(int) *\n", "f", "max");
    expect_level(HEADER "# max f\n", "f", "none");
    expect_level(HEADER "max f\nmax f.part.0\n", "f", "max");
    expect_level(HEADER "max gr\xc3\xb6\xc3\x9f$\n", "gr\xc3\xb6\xc3\x9f$", "max");
    expect_level(HEADER "stock *\n", "*", "stock");
    harness_report("effort: valid lists");
}

static void test_lookup(void) {
    static const char text[] = HEADER "max parse_all\nstock parse\nhigh lex.isra.0\nmax parse$\n";
    expect_level(text, "parse", "stock");
    expect_level(text, "parse.constprop.0.lto_priv.1", "stock");
    expect_level(text, "parse_all.cold", "max");
    expect_level(text, "lex", "high");
    static const char *const unlisted[] = {"", "pars", "parse_", "Parse", "parse_all2", "a", "z"};
    for (unsigned i = 0; i < COUNT_OF(unlisted); i++)
        expect_level(text, unlisted[i], "none");
    harness_report("effort: lookup ignores clone suffixes and nothing else");
}

static void test_long_list(void) {
    enum { ENTRY_COUNT = 5000, LINE_SIZE = 32 };
    EffortList list = {};
    char *text = NEW(&list.arena, char, (ENTRY_COUNT + 1) * LINE_SIZE);
    char *end = text + sprintf(text, HEADER);
    for (unsigned i = 0; i < ENTRY_COUNT; i++)
        end += sprintf(end, "%s f%u\n", get_effort_name((Effort)(i % (EFFORT_MAX + 1))), i);
    EXPECT(!effort_list_parse(&list, text).cause, "the list is rejected");
    for (unsigned i = 0; i < ENTRY_COUNT; i++) {
        char symbol[LINE_SIZE];
        snprintf(symbol, sizeof symbol, "f%u.part.0", i);
        const EffortEntry *entry = effort_list_find(&list, symbol);
        EXPECT(entry && entry->effort == i % (EFFORT_MAX + 1), "%s: wrong entry", symbol);
    }
    arena_free(&list.arena);
    harness_report("effort: each entry of a long list is found");
}

static void test_errors(void) {
    expect_error("", 1, "first line");
    expect_error("# comment\nstock f\n", 2, "first line");
    expect_error("jtplugin-functions\n", 1, "first line");
    expect_error("jtplugin-functions 1 2\n", 1, "first line");
    expect_error("jtplugin-functions 10\n", 1, "only version 1");
    expect_error(HEADER "stock\n", 2, "one symbol name");
    expect_error(HEADER "stock f g\n", 2, "one symbol name");
    expect_error(HEADER "stock .f\n", 2, "one symbol name");
    expect_error(HEADER "\nf stock\n", 3, "valid effort levels");
    expect_error(HEADER "stock ns::f\n", 2, "mangled");
    expect_error(HEADER "stock f(int, int)\n", 2, "mangled");
    expect_error(HEADER "stock parse_*\n", 2, "patterns");
    expect_error(HEADER "stock *.cold\n", 2, "patterns");
    expect_error(HEADER "stock f\nmax g\nmax f.isra.0\n", 4, "another effort level");
    harness_report("effort: an invalid list gives the line and the cause");
}

static void test_settings(void) {
    const Settings initial = {.hotness = 1, .growth_percent = 100, .max_growth = true};
    Settings normal = initial, high = initial, max = {}, huge = {.growth_percent = UINT32_MAX};
    apply_effort(&normal, EFFORT_DEFAULT);
    apply_effort(&high, EFFORT_HIGH);
    apply_effort(&max, EFFORT_MAX);
    apply_effort(&huge, EFFORT_HIGH);
    EXPECT(!normal.max_growth && normal.hotness == 1 && normal.growth_percent == 100,
           "default changes the limits, or keeps growth=max");
    EXPECT(!high.max_growth && high.hotness > 1 && high.growth_percent > 100,
           "high does not raise the limits, or keeps growth=max");
    EXPECT(max.max_growth, "max does not set max_growth");
    EXPECT(huge.growth_percent == UINT32_MAX, "growth_percent overflows to %u",
           huge.growth_percent);
    harness_report("effort: each level adjusts the settings");
}

int main(void) {
    test_syntax();
    test_lookup();
    test_long_list();
    test_errors();
    test_settings();
    return harness_get_exit_status();
}

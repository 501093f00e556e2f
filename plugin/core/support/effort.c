/* Parsing effort levels and list files, and what each level changes. */
#include "core/support/effort.h"

#include "core/support/params.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define LIST_KEYWORD "jtplugin-functions"
#define LIST_VERSION "1"

static const char WHITESPACE[] = " \t\r";
static const char MISSING_HEADER[] = "the first line must be '" LIST_KEYWORD " " LIST_VERSION "'";

static const char *const LEVEL_NAMES[] = {[EFFORT_STOCK] = "stock",
                                          [EFFORT_DEFAULT] = "default",
                                          [EFFORT_HIGH] = "high",
                                          [EFFORT_MAX] = "max"};

const char *get_effort_name(Effort effort) { return LEVEL_NAMES[effort]; }

bool parse_effort(const char *name, Effort *effort) {
    for (unsigned i = 0; i < sizeof LEVEL_NAMES / sizeof *LEVEL_NAMES; i++)
        if (!strcasecmp(name, LEVEL_NAMES[i])) {
            *effort = (Effort)i;
            return true;
        }
    return false;
}

void apply_effort(Settings *settings, Effort effort) {
    settings->max_growth = effort == EFFORT_MAX;
    if (effort != EFFORT_HIGH)
        return;
    settings->hotness *= params.high_effort_hotness;
    settings->growth_percent =
        (uint32_t)MIN(settings->growth_percent * params.high_effort_growth, UINT32_MAX);
}

/* Terminates and returns the next word at *CURSOR, which is empty at the end of the line. */
static char *take_word(char **cursor) {
    char *word = *cursor + strspn(*cursor, WHITESPACE), *end = word + strcspn(word, WHITESPACE);
    *cursor = *end ? end + 1 : end;
    *end = 0;
    return word;
}

static int compare_entries(const void *left, const void *right) {
    const EffortEntry *a = left, *b = right;
    int order = strcmp(a->name, b->name);
    return order ? order : COMPARE(a->line, b->line);
}

static EffortListError sort_entries(EffortList *list) {
    EffortEntry *entries = list->entries.at;
    if (list->entries.count)
        qsort(entries, list->entries.count, sizeof *entries, compare_entries);
    for (uint32_t i = 1; i < list->entries.count; i++)
        if (!strcmp(entries[i].name, entries[i - 1].name) &&
            entries[i].effort != entries[i - 1].effort)
            return (EffortListError){entries[i].line,
                                     "an earlier line gives this function another effort level"};
    return (EffortListError){};
}

/* Returns the cause of an error in the first line, at CURSOR, or null. */
static const char *parse_header(char *cursor) {
    char *keyword = take_word(&cursor), *version = take_word(&cursor);
    if (strcasecmp(keyword, LIST_KEYWORD) != 0 || !*version || *take_word(&cursor))
        return MISSING_HEADER;
    return strcmp(version, LIST_VERSION) != 0 ? "this release reads only version " LIST_VERSION
                                                " of the format"
                                              : nullptr;
}

/* Adds the entry at CURSOR to LIST. Returns the cause of an error, or null. */
static const char *parse_entry(EffortList *list, char *cursor, unsigned line) {
    if (strpbrk(cursor, "():<>"))
        return "expected a symbol name as nm prints it; a C++ name must be mangled";
    char *level = take_word(&cursor), *name = take_word(&cursor);
    Effort effort;
    if (!*name || *name == '.' || *take_word(&cursor))
        return "expected an effort level and one symbol name";
    if (!parse_effort(level, &effort))
        return "valid effort levels are " EFFORT_NAMES;
    if (strpbrk(name, "*?[") && strcmp(name, "*") != 0)
        return "patterns are not supported, except for '*' alone";
    name[strcspn(name, ".")] = 0;
    *PUSH(&list->arena, list->entries) = (EffortEntry){name, effort, line};
    return nullptr;
}

EffortListError effort_list_parse(EffortList *list, char *text) {
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    if (!strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)))
        text += strlen(BYTE_ORDER_MARK);
    bool has_header = false;
    for (unsigned line = 1; *text; line++) {
        char *cursor = text;
        text += strcspn(text, "\n");
        if (*text)
            *text++ = 0;
        cursor[strcspn(cursor, "#")] = 0;
        if (!cursor[strspn(cursor, WHITESPACE)])
            continue;
        const char *cause = has_header ? parse_entry(list, cursor, line) : parse_header(cursor);
        if (cause)
            return (EffortListError){line, cause};
        has_header = true;
    }
    return has_header ? sort_entries(list) : (EffortListError){1, MISSING_HEADER};
}

static int compare_symbol(const void *symbol, const void *entry) {
    const char *name = ((const EffortEntry *)entry)->name;
    size_t length = strcspn(symbol, ".");
    int order = strncmp(symbol, name, length);
    return order ? order : -(name[length] != 0);
}

const EffortEntry *effort_list_find(const EffortList *list, const char *name) {
    return list->entries.count ? bsearch(name, list->entries.at, list->entries.count,
                                         sizeof(EffortEntry), compare_symbol)
                               : nullptr;
}

/* Setting and describing the parameters by name. */
#include "core/support/params.h"

#include "core/support/assertions.h"

#include <ctype.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

Params params = {
#define PARAM_GROUP(title)
#define INTEGER_PARAM(identifier, name, initial, ...) initial,
#define REAL_PARAM INTEGER_PARAM
#include "core/support/params.def"
#undef PARAM_GROUP
#undef INTEGER_PARAM
#undef REAL_PARAM
};

typedef enum { ENTRY_GROUP, ENTRY_INTEGER, ENTRY_REAL } EntryKind;

typedef struct {
    EntryKind kind;
    const char *name;
    size_t offset; /* in Params */
    double initial, minimum, maximum;
    const char *unit, *reason;
} Entry;

static const Entry entries[] = {
#define PARAM_GROUP(title) {.kind = ENTRY_GROUP, .name = title},
#define INTEGER_PARAM(identifier, name, ...)                                                       \
    {ENTRY_INTEGER, name, offsetof(Params, identifier), __VA_ARGS__},
#define REAL_PARAM(identifier, name, ...)                                                          \
    {ENTRY_REAL, name, offsetof(Params, identifier), __VA_ARGS__},
#include "core/support/params.def"
};

#define FOR_EACH_ENTRY(entry)                                                                      \
    for (const Entry *entry = entries; (entry) < entries + sizeof entries / sizeof *entries;       \
         (entry)++)

static void *get_address(const Entry *entry) { return (char *)&params + entry->offset; }

static double get_value(const Entry *entry) {
    return entry->kind == ENTRY_INTEGER ? *(int *)get_address(entry)
                                        : *(double *)get_address(entry);
}

static void set_value(const Entry *entry, double value) {
    if (entry->kind == ENTRY_INTEGER)
        *(int *)get_address(entry) = (int)value;
    else if (entry->kind == ENTRY_REAL)
        *(double *)get_address(entry) = value;
}

static const Entry *find_entry(const char *name) {
    FOR_EACH_ENTRY (entry)
        if (entry->kind != ENTRY_GROUP && !strcmp(entry->name, name))
            return entry;
    return nullptr;
}

void params_reset(void) {
    FOR_EACH_ENTRY (entry)
        set_value(entry, entry->initial);
}

bool params_has_name(const char *name) { return find_entry(name); }

const char *params_set(const char *name, const char *text) {
    static char valid_values[96];
    const Entry *entry = find_entry(name);
    JT_ASSERT(entry, "there is no parameter %s", name);
    char *end;
    double value =
        entry->kind == ENTRY_INTEGER ? (double)strtoll(text, &end, 10) : strtod(text, &end);
    if (isdigit((unsigned char)*text) && !*end && value >= entry->minimum &&
        value <= entry->maximum) {
        set_value(entry, value);
        return nullptr;
    }
    snprintf(valid_values, sizeof valid_values, "valid values are %s from %.10g to %.10g",
             entry->kind == ENTRY_INTEGER ? "integers" : "numbers", entry->minimum, entry->maximum);
    return valid_values;
}

void params_print_changed(FILE *out) {
    FOR_EACH_ENTRY (entry)
        if (entry->kind != ENTRY_GROUP && get_value(entry) != entry->initial)
            fprintf(out, " %s=%.17g", entry->name, get_value(entry));
}

void params_print_reference(FILE *out) {
    fputs(
        "# Parameters\n\n"
        "Each parameter is set with `-fplugin-arg-jtplugin-NAME=VALUE`. They are for tuning and\n"
        "experiments: names and defaults may change between releases. A size is in instructions\n"
        "as GCC estimates them, and a step is about one edge visited by the search. This page is\n"
        "generated from `plugin/core/support/params.def`.\n",
        out);
    FOR_EACH_ENTRY (entry)
        if (entry->kind == ENTRY_GROUP)
            fprintf(
                out,
                "\n## %s\n\n| name | default | range | unit | meaning |\n|---|--:|---|---|---|\n",
                entry->name);
        else
            fprintf(out, "| `%s` | %.10g | %.10g to %.10g | %s | %s |\n", entry->name,
                    entry->initial, entry->minimum, entry->maximum, entry->unit, entry->reason);
}

/* Effort levels, and the list file that assigns them to functions. docs/steering.md has its format.
 */
#ifndef JT_EFFORT_H
#define JT_EFFORT_H

#include "core/support/arena.h"
#include "core/support/settings.h"

typedef enum : uint8_t { EFFORT_STOCK, EFFORT_DEFAULT, EFFORT_HIGH, EFFORT_MAX } Effort;

#define EFFORT_NAMES "stock, default, high and max"

[[nodiscard]] const char *get_effort_name(Effort effort);

/* Sets *EFFORT from NAME, in any letter case. Returns false if there is no such level. */
[[nodiscard]] bool parse_effort(const char *name, Effort *effort);

/* Adjusts SETTINGS, which are complete otherwise, to EFFORT. */
void apply_effort(Settings *settings, Effort effort);

typedef struct {
    const char *name;
    Effort effort;
    unsigned line;
} EffortEntry;

/* A zeroed EffortList is empty. */
typedef struct {
    Arena arena;
    VECTOR(EffortEntry) entries; /* sorted by name */
} EffortList;

typedef struct {
    unsigned line;
    const char *cause; /* null if there is no error */
} EffortListError;

/* Parses TEXT, which it modifies and which must outlive LIST. */
[[nodiscard]] EffortListError effort_list_parse(EffortList *list, char *text);

/* Returns the entry for the symbol NAME, without any clone suffix such as ".isra.0"; or null. */
[[nodiscard]] const EffortEntry *effort_list_find(const EffortList *list, const char *name);

#endif

/* Reads a graph from text. See docs/text-graph.md. */
#ifndef JT_TEXT_READ_H
#define JT_TEXT_READ_H

#include "core/ir/graph.h"
#include "core/support/settings.h"
#include "scanner.h"

typedef struct {
    Graph graph;
    Settings settings;
    const char **block_names;
    TextError error;
} TextGraph;

/* Reads the LENGTH bytes of TEXT, whose first line has the number LINE, into RESULT. Resets the
   parameters, then sets those that TEXT names. Returns false and sets RESULT->error if invalid. */
bool text_read(TextGraph *result, Arena *arena, const char *text, size_t length, unsigned line);

/* Changes RESULT->settings as a line `settings WORDS` would. */
bool text_read_settings(TextGraph *result, Arena *arena, const char *words);

#endif

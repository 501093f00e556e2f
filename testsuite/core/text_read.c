/* The reader makes several passes over the statements, so that a name may be used before its
   definition: blocks, edges, the order of edges, values, and uses of values. */
#include "text_read.h"

#include "core/support/options.h"
#include "reader.h"
#include "stored_graph.h"

static void read_graph(Reader *reader) {
    Options defaults;
    options_init(&defaults);
    reader->result->settings = defaults.settings;
    reader->result->settings.instance = &instances[INSTANCE_LATE];
    reader->result->settings.hotness = 1;

    for_each_statement(reader, declare_block);
    uint32_t count = reader->blocks.count;
    if (!count)
        FAIL("the graph has no block");
    stored_init(reader->graph, reader->arena, count, reader->scanner.tokens.count);
    reader->no_loops = NEW(reader->arena, bool, count);
    reader->result->block_names = NEW(reader->arena, const char *, count);
    for_each_statement(reader, read_cfg_statement);
    finish_cfg(reader);
    for_each_statement(reader, read_predecessor_order);
    for_each_statement(reader, read_value);
    for_each_statement(reader, read_use);
}

static bool read_text(TextGraph *result, Arena *arena, const char *text, size_t length,
                      unsigned line, void (*read)(Reader *)) {
    Reader *reader = NEW(arena, Reader, 1);
    reader->arena = arena;
    reader->result = result;
    reader->graph = &result->graph;
    reader->scanner.error = &result->error;
    if (setjmp(reader->scanner.on_error))
        return false;
    scanner_init(&reader->scanner, arena, text, length, line);
    read(reader);
    return true;
}

bool text_read(TextGraph *result, Arena *arena, const char *text, size_t length, unsigned line) {
    return read_text(result, arena, text, length, line, read_graph);
}

bool text_read_settings(TextGraph *result, Arena *arena, const char *words) {
    return read_text(result, arena, words, strlen(words), 1, read_settings);
}

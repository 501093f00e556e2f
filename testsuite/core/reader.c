/* The symbol table of the reader, and its iteration over statements. */
#include "reader.h"

#include <ctype.h>

Name **find_name(Reader *reader, const char *text) {
    uint32_t hash = 0;
    for (const char *c = text; *c; c++)
        hash = hash * 31 + (unsigned char)*c;
    Name **link = &reader->names[hash % NAME_BUCKETS];
    while (*link && strcmp((*link)->text, text) != 0)
        link = &(*link)->next;
    return link;
}

Name *define_name(Reader *reader, const char *text, BlockId block) {
    Name **link = find_name(reader, text);
    if (!isalpha((unsigned char)*text))
        FAIL("'%s' is not a name", text);
    if (*link)
        FAIL("'%s' is defined twice", text);
    *link = NEW(reader->arena, Name, 1);
    **link = (Name){.text = text, .block = block};
    return *link;
}

BlockId read_block_name(Reader *reader) {
    const char *text = scanner_read_word(&reader->scanner, "a block");
    const Name *name = *find_name(reader, text);
    if (!name || name->block == NONE)
        FAIL("there is no block '%s'", text);
    return name->block;
}

uint32_t read_predecessor(Reader *reader, BlockId id) {
    const Block *block = &reader->graph->blocks[id];
    BlockId from = read_block_name(reader);
    for (uint32_t i = 0; i < block->in_count; i++)
        if (reader->graph->edges[block->in[i]].from == from)
            return i;
    FAIL("'%s' does not lead to '%s'", reader->result->block_names[from],
         reader->result->block_names[id]);
}

BlockText *get_current_block(Reader *reader) {
    if (reader->block == NONE)
        FAIL("this belongs in a block");
    return &reader->blocks.at[reader->block];
}

void finish_statement(Reader *reader) {
    if (HAS_TOKEN())
        FAIL("unexpected '%s'", scanner_peek(&reader->scanner, 0));
}

void for_each_statement(Reader *reader, void (*read)(Reader *)) {
    Scanner *scanner = &reader->scanner;
    reader->block = NONE;
    for (scanner->next = 0; scanner->next < scanner->tokens.count; scanner->next++) {
        if (IS_NEXT(1, ":"))
            reader->block++;
        if (HAS_TOKEN())
            read(reader);
        while (HAS_TOKEN())
            scanner->next++;
    }
    scanner->next--;
}

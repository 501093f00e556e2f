/* The state and functions that the passes of text_read share. */
#ifndef JT_READER_H
#define JT_READER_H

#include "text_read.h"

#include <string.h>

constexpr unsigned NAME_BUCKETS = 1024;

typedef struct Name Name;
struct Name {
    const char *text;
    BlockId block;            /* NONE for a value */
    const Term *term;         /* of a value */
    uint32_t arguments_token; /* of a PHI: where its arguments start */
    Name *next;
};

typedef struct {
    uint32_t header_token;
    bool has_terminator, unrolled, guards_unreachable, has_size;
    Branch *branch;
} BlockText;

typedef struct {
    const char *name;
    ExternalOperation *operation;
    unsigned widths[MAX_EXTERNAL_OPERANDS + 1]; /* of the operands, then of the result */
} OperationText;

typedef struct {
    Scanner scanner;
    Arena *arena;
    TextGraph *result;
    Graph *graph;
    Name *names[NAME_BUCKETS];
    VECTOR(BlockText) blocks;
    VECTOR(OperationText) operations;
    bool *no_loops;
    BlockId block; /* the one being read, or NONE */
} Reader;

#define FAIL(...) scanner_fail(&reader->scanner, __VA_ARGS__)
#define ACCEPT(word) scanner_accept(&reader->scanner, word)
#define ACCEPT_KEY(word) scanner_accept_key(&reader->scanner, word)
#define IS_NEXT(ahead, word) (!strcmp(scanner_peek(&reader->scanner, ahead), word))
#define HAS_TOKEN() (!scanner_is_at_end(&reader->scanner))

/* A list of these, ended by `false`, sets the flag in *flags that the next word names, if any. */
#define READ_FLAG(word, member) ACCEPT(word) ? (flags->member = true):

/* reader.c */

/* Returns the link that holds the name TEXT, or the null link at which to insert it. */
Name **find_name(Reader *reader, const char *text);

/* Defines TEXT as the name of BLOCK, or of a value if BLOCK is NONE. */
Name *define_name(Reader *reader, const char *text, BlockId block);

BlockId read_block_name(Reader *reader);

/* Reads a block name, and returns the position of its edge among those into block ID. */
uint32_t read_predecessor(Reader *reader, BlockId id);

BlockText *get_current_block(Reader *reader);

/* Fails unless the statement has no more tokens. */
void finish_statement(Reader *reader);

/* Calls READ at the first token of each statement. */
void for_each_statement(Reader *reader, void (*read)(Reader *));

/* read_settings.c */
void read_settings(Reader *reader);

/* read_cfg.c */
void declare_block(Reader *reader);
void read_edge_attributes(Reader *reader, Edge *edge);
void read_cfg_statement(Reader *reader);
void finish_cfg(Reader *reader);
void read_predecessor_order(Reader *reader);

/* read_values.c */

/* Reads a value of WIDTH bits, or of any width if WIDTH is 0. */
const Term *read_operand(Reader *reader, unsigned width);

Interval read_interval(Reader *reader, unsigned width);

/* Reads a set, and returns the term that tests CONDITION against it. */
const Term *read_membership(Reader *reader, const Term *condition);

/* Reads a set and its optional known bits, exactly as they are written. */
void read_range(Reader *reader, unsigned width, Range *range);

void read_value(Reader *reader);

/* read_externals.c */

/* Reads the name and the operands of an external operation whose result has WIDTH bits. */
const Term *read_external(Reader *reader, unsigned width);

/* Reads the rest of a `narrow` statement. */
void read_external_result(Reader *reader);

/* read_uses.c */
void read_use(Reader *reader);

#endif

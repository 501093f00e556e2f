/* The lexer of the text graph: statements, tokens, numbers, and errors with their line number. */
#ifndef JT_SCANNER_H
#define JT_SCANNER_H

#include "core/range/range.h"
#include "core/support/arena.h"

#include <setjmp.h>

typedef struct {
    unsigned line;
    char cause[160];
} TextError;

typedef struct {
    const char *text; /* empty at the end of a statement */
    unsigned line;
} Token;

typedef struct {
    VECTOR(Token) tokens;
    uint32_t next;
    TextError *error;
    jmp_buf on_error;
} Scanner;

/* Splits TEXT, whose first line has the number LINE, into tokens. */
void scanner_init(Scanner *scanner, Arena *arena, const char *text, size_t length, unsigned line);

/* Records the error on the current line and jumps to on_error. */
[[noreturn, gnu::format(printf, 2, 3)]] void scanner_fail(Scanner *scanner, const char *format,
                                                          ...);

/* None of these reads past the end of the statement. */
const char *scanner_peek(const Scanner *scanner, unsigned ahead);
bool scanner_is_at_end(const Scanner *scanner);
bool scanner_accept(Scanner *scanner, const char *word);
void scanner_expect(Scanner *scanner, const char *word);
const char *scanner_read_word(Scanner *scanner, const char *description);

/* Consumes `KEY =` if it is next. */
bool scanner_accept_key(Scanner *scanner, const char *key);
double scanner_read_real(Scanner *scanner, double maximum);

/* Reads a number of WIDTH bits, which may be negative, from *TEXT and moves past it. */
uint64_t scanner_read_pattern(Scanner *scanner, const char **text, unsigned width);
uint64_t scanner_read_number(Scanner *scanner, unsigned width);

#endif

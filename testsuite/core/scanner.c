/* Splitting a text graph into tokens, and reading numbers from them. */
#include "scanner.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_among(char c, const char *characters) { return c && strchr(characters, c); }

static bool is_in_word(char c) { return isalnum((unsigned char)c) || is_among(c, "_.+->"); }

void scanner_init(Scanner *scanner, Arena *arena, const char *text, size_t length, unsigned line) {
    for (const char *end = text + length, *past; text < end; text = past) {
        past = text + 1;
        while (past < end &&
               (*text == '#' ? *past != '\n' : is_in_word(*text) && is_in_word(*past)))
            past++;
        if (is_among(*text, "# \t\r,"))
            continue;
        size_t size = is_among(*text, ";\n") ? 0 : (size_t)(past - text);
        scanner->next = scanner->tokens.count;
        *PUSH(arena, scanner->tokens) =
            (Token){memcpy(NEW(arena, char, size + 1), text, size), line};
        if (!is_in_word(*text) && !is_among(*text, ";\n:={}"))
            scanner_fail(scanner, "stray character 0x%02x", (unsigned char)*text);
        line += *text == '\n';
    }
    *PUSH(arena, scanner->tokens) = (Token){"", line};
    scanner->next = 0;
}

void scanner_fail(Scanner *scanner, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(scanner->error->cause, sizeof scanner->error->cause, format, arguments);
    va_end(arguments);
    scanner->error->line = scanner->tokens.at[scanner->next].line;
    longjmp(scanner->on_error, 1);
}

const char *scanner_peek(const Scanner *scanner, unsigned ahead) {
    const Token *token = &scanner->tokens.at[scanner->next];
    while (ahead-- && *token->text)
        token++;
    return token->text;
}

bool scanner_is_at_end(const Scanner *scanner) { return !*scanner_peek(scanner, 0); }

bool scanner_accept(Scanner *scanner, const char *word) {
    bool found = !strcmp(scanner_peek(scanner, 0), word);
    scanner->next += found;
    return found;
}

void scanner_expect(Scanner *scanner, const char *word) {
    if (!scanner_accept(scanner, word))
        scanner_fail(scanner, "expected '%s'", word);
}

const char *scanner_read_word(Scanner *scanner, const char *description) {
    if (!is_in_word(*scanner_peek(scanner, 0)))
        scanner_fail(scanner, "expected %s", description);
    return scanner->tokens.at[scanner->next++].text;
}

bool scanner_accept_key(Scanner *scanner, const char *key) {
    return !strcmp(scanner_peek(scanner, 1), "=") && scanner_accept(scanner, key) &&
           scanner_accept(scanner, "=");
}

double scanner_read_real(Scanner *scanner, double maximum) {
    const char *text = scanner_read_word(scanner, "a number");
    char *end;
    double value = strtod(text, &end);
    if (*end || !(value >= 0 && value <= maximum))
        scanner_fail(scanner, "'%s' is not a number from 0 to %g", text, maximum);
    return value;
}

uint64_t scanner_read_pattern(Scanner *scanner, const char **text, unsigned width) {
    bool negative = **text == '-';
    const char *digits = *text + negative;
    char *end;
    errno = 0;
    uint64_t value = strtoull(digits, &end, strncmp(digits, "0x", 2) ? 10 : 16);
    if (!isdigit((unsigned char)*digits))
        scanner_fail(scanner, "'%s' is not a number", *text);
    if (errno || value > get_width_mask(width))
        scanner_fail(scanner, "'%s' does not fit %u bits", *text, width);
    *text = end;
    return (negative ? -value : value) & get_width_mask(width);
}

uint64_t scanner_read_number(Scanner *scanner, unsigned width) {
    const char *text = scanner_read_word(scanner, "a number");
    uint64_t value = scanner_read_pattern(scanner, &text, width);
    if (*text)
        scanner_fail(scanner, "'%s' follows a number", text);
    return value;
}

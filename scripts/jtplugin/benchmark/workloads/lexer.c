/* The workload of a generated keyword lexer. */

#include "driver.h"

unsigned long lex(const unsigned char *p, const unsigned char *end);

static void workload(char *input, size_t size) {
    const unsigned char *text = (const unsigned char *)input;
    mix(lex(text, text + size));
}

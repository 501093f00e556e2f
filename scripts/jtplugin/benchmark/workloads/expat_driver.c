/* expat's workload: parse a document in pieces, as if it came from a file. */

#include "driver.h"
#include <expat.h>

enum { PIECE = 65536 };

static void on_start(void *user, const char *name, const char **attributes) {
    (void)user;
    mix_string(name);
    while (*attributes)
        mix_string(*attributes++);
}

static void on_end(void *user, const char *name) {
    (void)user;
    mix_string(name);
}

static void on_text(void *user, const char *text, int size) {
    (void)user;
    mix_bytes(text, size);
}

static void workload(char *input, size_t size) {
    XML_Parser parser = XML_ParserCreate(NULL);
    require(parser != NULL, "create the parser");
    XML_SetHashSalt(parser, 1); /* A random salt would change the counts. */
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    for (size_t at = 0; at < size; at += PIECE) {
        int last = size - at <= PIECE;
        require(XML_Parse(parser, input + at, last ? size - at : PIECE, last) == XML_STATUS_OK,
                "parse");
    }
    XML_ParserFree(parser);
}

/* http-parser's workload: a connection's requests and then, after a zero byte, its responses. */

#include "driver.h"
#include <http_parser.h>

enum { PIECE = 4096 };

static const char *stream;

/* The parser returns slices of its input, so their offsets identify them. */
static int on_data(http_parser *parser, const char *at, size_t size) {
    (void)parser;
    mix((uint64_t)(at - stream) << 32 | size);
    return 0;
}

static int on_message(http_parser *parser) {
    mix(parser->type == HTTP_REQUEST ? parser->method : parser->status_code);
    mix(http_should_keep_alive(parser));
    return 0;
}

static size_t parse(enum http_parser_type type, const char *text) {
    static const http_parser_settings settings = {
        .on_url = on_data,
        .on_status = on_data,
        .on_header_field = on_data,
        .on_header_value = on_data,
        .on_body = on_data,
        .on_message_complete = on_message,
    };
    http_parser parser;
    size_t size = strlen(text);
    http_parser_init(&parser, type);
    stream = text;
    for (size_t at = 0; at < size; at += PIECE) {
        size_t piece = size - at < PIECE ? size - at : PIECE;
        require(http_parser_execute(&parser, &settings, text + at, piece) == piece, "parse");
    }
    return size;
}

static void workload(char *input, size_t size) {
    size_t requests = parse(HTTP_REQUEST, input);
    require(requests < size, "the input has no responses");
    parse(HTTP_RESPONSE, input + requests + 1);
}

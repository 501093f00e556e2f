/* YAJL's workload: validate and minify a JSON stream, as json_reformat does. */

#include "driver.h"
#include <yajl/yajl_gen.h>
#include <yajl/yajl_parse.h>

static int copy_null(void *generator) { return !yajl_gen_null(generator); }
static int copy_boolean(void *generator, int value) { return !yajl_gen_bool(generator, value); }
static int open_map(void *generator) { return !yajl_gen_map_open(generator); }
static int close_map(void *generator) { return !yajl_gen_map_close(generator); }
static int open_array(void *generator) { return !yajl_gen_array_open(generator); }
static int close_array(void *generator) { return !yajl_gen_array_close(generator); }

static int copy_number(void *generator, const char *text, size_t size) {
    return !yajl_gen_number(generator, text, size);
}

static int copy_string(void *generator, const unsigned char *text, size_t size) {
    return !yajl_gen_string(generator, text, size);
}

static const yajl_callbacks callbacks = {
    .yajl_null = copy_null,         .yajl_boolean = copy_boolean,  .yajl_number = copy_number,
    .yajl_string = copy_string,     .yajl_start_map = open_map,    .yajl_map_key = copy_string,
    .yajl_end_map = close_map,      .yajl_start_array = open_array, .yajl_end_array = close_array,
};

static void workload(char *input, size_t size) {
    yajl_gen generator = yajl_gen_alloc(NULL);
    yajl_gen_config(generator, yajl_gen_validate_utf8, 1);
    yajl_handle parser = yajl_alloc(&callbacks, NULL, generator);
    for (size_t offset = 0, chunk_size; offset < size; offset += chunk_size) {
        chunk_size = get_chunk_size(offset, size);
        require(!yajl_parse(parser, (unsigned char *)input + offset, chunk_size), "parse");
        const unsigned char *output;
        size_t output_size;
        yajl_gen_get_buf(generator, &output, &output_size);
        mix_bytes(output, output_size);
        yajl_gen_clear(generator);
    }
    require(!yajl_complete_parse(parser), "end of input");
    yajl_free(parser);
    yajl_gen_free(generator);
}

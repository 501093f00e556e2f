/* libyaml's workload: parse a stream into events and emit them again. */

#include "driver.h"
#include <yaml.h>

static int on_output(void *user, unsigned char *text, size_t size) {
    (void)user;
    mix_bytes(text, size);
    return 1;
}

static void workload(char *input, size_t size) {
    yaml_parser_t parser;
    yaml_emitter_t emitter;
    require(yaml_parser_initialize(&parser) && yaml_emitter_initialize(&emitter), "initialize");
    yaml_parser_set_input_string(&parser, (unsigned char *)input, size);
    yaml_emitter_set_output(&emitter, on_output, NULL);
    yaml_emitter_set_unicode(&emitter, 1);
    for (int done = 0; !done;) {
        yaml_event_t event;
        require(yaml_parser_parse(&parser, &event), "parse");
        done = event.type == YAML_STREAM_END_EVENT;
        require(yaml_emitter_emit(&emitter, &event), "emit");
    }
    yaml_parser_delete(&parser);
    yaml_emitter_delete(&emitter);
}

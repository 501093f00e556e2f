/* Reads the `settings` statement. */
#include "core/ir/text.h"
#include "core/support/options.h"
#include "core/support/params.h"
#include "reader.h"

static void read_option(Reader *reader, Settings *settings) {
    Options options = {.settings = *settings};
    const char *key = scanner_read_word(&reader->scanner, "a setting");
    if (strcmp(key, "growth") != 0 && strcmp(key, "loops") != 0 && strcmp(key, "limit") != 0 &&
        !params_has_name(key))
        FAIL("there is no setting '%s'", key);
    scanner_expect(&reader->scanner, "=");
    const char *error =
        options_parse(&options, key, scanner_read_word(&reader->scanner, "a value"));
    if (error)
        FAIL("%s: %s", key, error);
    *settings = options.settings;
}

static const Instance *read_instance(Reader *reader) {
    for (InstanceId id = 0; id < INSTANCE_COUNT; id++)
        if (ACCEPT(instances[id].name))
            return &instances[id];
    FAIL("there is no instance '%s'", scanner_peek(&reader->scanner, 0));
}

void read_settings(Reader *reader) {
    Settings *flags = &reader->result->settings;
    while (HAS_TOKEN()) {
        if (ACCEPT_KEY("instance"))
            flags->instance = read_instance(reader);
        else if (ACCEPT_KEY("hotness"))
            flags->hotness = scanner_read_real(&reader->scanner, 1e6);
        else if (!(FOR_EACH_SETTINGS_FLAG(READ_FLAG) false))
            read_option(reader, flags);
    }
}

/* Parsing of the plugin's arguments, and their help text. */
#include "core/support/options.h"

#include "core/support/params.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

void options_init(Options *options) {
    params_reset();
    *options = (Options){
        .settings = {.growth_percent = DEFAULT_GROWTH_PERCENT, .remaining_threads = UINT32_MAX},
        .effort = EFFORT_DEFAULT};
}

static bool parse_count(const char *text, uint32_t *count) {
    char *end;
    unsigned long long value = strtoull(text, &end, 10);
    *count = (uint32_t)value;
    return isdigit((unsigned char)text[0]) && !*end && value <= UINT32_MAX;
}

static bool *find_flag(Options *options, const char *key) {
    return !strcmp(key, "audit")         ? &options->audit
           : !strcmp(key, "disable")     ? &options->disable
           : !strcmp(key, "help")        ? &options->help
           : !strcmp(key, "help-params") ? &options->help_params
           : !strcmp(key, "version")     ? &options->version
                                         : nullptr;
}

const char *options_parse(Options *options, const char *key, const char *value) {
    Settings *settings = &options->settings;
    bool *flag = find_flag(options, key);
    if (flag) {
        *flag = true;
        return value ? "it takes no value" : nullptr;
    }
    if (!value)
        value = "";
    if (!strcmp(key, "growth")) {
        settings->max_growth = !strcmp(value, "max");
        if (settings->max_growth || options->effort == EFFORT_MAX)
            options->effort = settings->max_growth ? EFFORT_MAX : EFFORT_DEFAULT;
        return settings->max_growth || parse_count(value, &settings->growth_percent)
                   ? nullptr
                   : "valid values are a percentage, such as 50, and max";
    }
    if (!strcmp(key, "effort"))
        return parse_effort(value, &options->effort) ? nullptr : "valid values are " EFFORT_NAMES;
    if (!strcmp(key, "functions"))
        return *(options->function_list = value) ? nullptr : "valid values are file names";
    if (!strcmp(key, "loops")) {
        settings->strict_loops = !strcmp(value, "strict");
        return settings->strict_loops || !strcmp(value, "default")
                   ? nullptr
                   : "valid values are strict and default";
    }
    if (!strcmp(key, "limit"))
        return parse_count(value, &settings->remaining_threads)
                   ? nullptr
                   : "valid values are 0 to 4294967295";
    if (!strcmp(key, "dump") || !strcmp(key, "skip"))
        return strncmp(value, "jtplugin", strlen("jtplugin"))
                   ? "valid values begin with a pass name, such as jtplugin2"
                   : nullptr;
    if (!strcmp(key, "dump-file"))
        return *value ? nullptr : "valid values are a file name, stdout and stderr";
    if (!strcmp(key, "proof-dir")) {
        options->proof_directory = value;
        return *value ? nullptr : "valid values are the names of directories";
    }
    if (params_has_name(key))
        return params_set(key, value);
    return "valid arguments are growth=N, growth=max, effort=LEVEL, functions=FILE, loops=strict, "
           "limit=N, audit, disable, dump=PASS, dump-file=FILE, skip=PASS, proof-dir=DIR, the "
           "parameters that help-params lists, help and version";
}

void options_print_help(FILE *out) {
    fprintf(out,
            "jtplugin takes these arguments, each as -fplugin-arg-jtplugin-KEY[=VALUE]:\n"
            "  growth=N        grow a function by at most N percent (default %u)\n"
            "  growth=max      take every legal thread up to the hard caps, for testing\n"
            "  effort=LEVEL    stock, default, high, or max, which is growth=max\n"
            "  functions=FILE  read the effort levels of functions from FILE\n"
            "  loops=strict    never follow a back edge, even after the loop optimizers\n"
            "  limit=N         make only the first N threads of the file, for bisection\n"
            "  audit           keep decided branches, and trap if one goes the other way\n"
            "  disable         leave the work to GCC's own threaders\n"
            "  dump=PASS       as -fdump-tree-PASS: jtplugin, jtplugin2-details, ...\n"
            "  dump-file=FILE  write those dumps to FILE, stdout or stderr\n"
            "  skip=PASS       as -fdisable-tree-PASS: jtplugin1, jtplugin2, ...\n"
            "  proof-dir=DIR   export each plan to DIR, for check-proofs\n"
            "  NAME=VALUE      set a tuning parameter; help-params lists them\n"
            "  help, version\n",
            DEFAULT_GROWTH_PERCENT);
}

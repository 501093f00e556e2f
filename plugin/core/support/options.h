/* The plugin's arguments, -fplugin-arg-jtplugin-KEY[=VALUE]. */
#ifndef JT_OPTIONS_H
#define JT_OPTIONS_H

#include "core/support/effort.h"

#include <stdio.h>

#define JTPLUGIN_VERSION "0.2.3"

typedef struct {
    Settings settings;         /* only the members that arguments set */
    Effort effort;             /* of a function without its own */
    const char *function_list; /* the path of a list file, or null */
    bool audit, disable, help, help_params, version;
    const char *proof_directory; /* or null */
} Options;

void options_init(Options *options);

/* Parses the argument KEY=VALUE into OPTIONS; VALUE is null if absent. Returns null, or a
   description of the valid arguments. "dump", "dump-file" and "skip" refer to GCC's passes and
   are only validated here. */
[[nodiscard, gnu::nonnull(1, 2)]] const char *options_parse(Options *options, const char *key,
                                                            const char *value);

void options_print_help(FILE *out);

#endif

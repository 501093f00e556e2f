/* The values of the tunables that params.def declares. */
#ifndef JT_PARAMS_H
#define JT_PARAMS_H

#include <stdio.h>

#define PARAM_GROUP(title)

typedef struct {
#define INTEGER_PARAM(identifier, ...) int identifier;
#define REAL_PARAM(identifier, ...) double identifier;
#include "core/support/params.def"
#undef INTEGER_PARAM
#undef REAL_PARAM
} Params;

enum {
#define INTEGER_PARAM(identifier, name, initial, minimum, maximum, ...)                            \
    PARAM_MAXIMUM_##identifier = maximum,
#define REAL_PARAM(...)
#include "core/support/params.def"
#undef INTEGER_PARAM
#undef REAL_PARAM
};

#undef PARAM_GROUP

/* The capacity of an array whose length the integer parameter IDENTIFIER limits. */
#define PARAM_MAXIMUM(identifier) PARAM_MAXIMUM_##identifier

extern Params params;

void params_reset(void);

[[nodiscard]] bool params_has_name(const char *name);

/* Sets the parameter NAME from TEXT. Returns null, or a description of the valid values. */
[[nodiscard]] const char *params_set(const char *name, const char *text);

/* Prints " NAME=VALUE" for each parameter that differs from its default. */
void params_print_changed(FILE *out);

/* Prints the reference of all parameters as Markdown. */
void params_print_reference(FILE *out);

#endif

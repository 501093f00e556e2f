/* The declarations in params.def, and setting parameters by name. */
#include "core/support/params.h"
#include "harness.h"

#include <math.h>
#include <string.h>

typedef struct {
    const int *integer; /* exactly one of INTEGER and REAL is set */
    const double *real;
    const char *identifier, *name;
    double initial, minimum, maximum;
    const char *unit, *reason;
} Declaration;

static const Declaration declarations[] = {
#define PARAM_GROUP(title)
#define INTEGER_PARAM(identifier, ...) {&params.identifier, nullptr, #identifier, __VA_ARGS__},
#define REAL_PARAM(identifier, ...) {nullptr, &params.identifier, #identifier, __VA_ARGS__},
#include "core/support/params.def"
};

static double get_value(const Declaration *param) {
    return param->integer ? *param->integer : *param->real;
}

static const char *set_value(const Declaration *param, double value) {
    char text[32];
    snprintf(text, sizeof text, "%.17g", value);
    return params_set(param->name, text);
}

static void check_default(const Declaration *param) {
    EXPECT(param->minimum <= param->initial && param->initial <= param->maximum,
           "%s: default %g is not in %g to %g", param->name, param->initial, param->minimum,
           param->maximum);
    EXPECT(get_value(param) == param->initial, "%s: initialized to %g", param->name,
           get_value(param));
}

static void check_name(const Declaration *param) {
    char expected[64];
    snprintf(expected, sizeof expected, "%s", param->identifier);
    for (char *underscore; (underscore = strchr(expected, '_'));)
        *underscore = '-';
    EXPECT(!strcmp(param->name, expected), "%s: expected the name %s", param->name, expected);
    EXPECT(params_has_name(param->name), "%s: not found", param->name);
    EXPECT(*param->reason, "%s: the reason is empty", param->name);
}

static void check_set_and_reset(const Declaration *param) {
    const double bounds[] = {param->minimum, param->maximum};
    for (unsigned i = 0; i < COUNT_OF(bounds); i++) {
        EXPECT(!set_value(param, bounds[i]) && get_value(param) == bounds[i],
               "%s: cannot be set to %g", param->name, bounds[i]);
        for (const Declaration *other = declarations; other < declarations + COUNT_OF(declarations);
             other++)
            EXPECT(other == param || get_value(other) == other->initial, "%s: also changes %s",
                   param->name, other->name);
        params_reset();
        EXPECT(get_value(param) == param->initial, "%s: not reset", param->name);
    }
}

static void check_invalid_values(const Declaration *param) {
    static const char *const malformed[] = {
        "", "x", "1x", " 1", "1 ", "+1", "-1", "nan", "inf", "1e999", "99999999999999999999999"};
    for (unsigned i = 0; i < COUNT_OF(malformed); i++)
        EXPECT(params_set(param->name, malformed[i]), "%s: accepts '%s'", param->name,
               malformed[i]);
    double below = param->integer ? param->minimum - 1 : nextafter(param->minimum, -INFINITY);
    double above = param->integer ? param->maximum + 1 : nextafter(param->maximum, INFINITY);
    EXPECT(set_value(param, below), "%s: accepts %.17g", param->name, below);
    EXPECT(set_value(param, above), "%s: accepts %.17g", param->name, above);
    EXPECT(param->real || set_value(param, param->minimum + 0.5), "%s: accepts a fraction",
           param->name);
    EXPECT(get_value(param) == param->initial, "%s: changed by an invalid value", param->name);
}

static void run_group(const char *name, void (*check)(const Declaration *)) {
    for (unsigned i = 0; i < COUNT_OF(declarations); i++)
        check(&declarations[i]);
    harness_report(name);
}

int main(void) {
    run_group("params: each default is in its range", check_default);
    run_group("params: each name is its identifier with hyphens", check_name);
    run_group("params: each can be set to its bounds and reset", check_set_and_reset);
    run_group("params: malformed and out-of-range values are rejected", check_invalid_values);
    EXPECT(!params_has_name("") && !params_has_name("max_term_size") && !params_has_name("Import"),
           "an empty name, an identifier or a group title is found");
    harness_report("params: other names are unknown");
    return harness_get_exit_status();
}

/* Formatting and reporting a failed assertion. */
#include "core/support/assertions.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void print_failure(const char *message) { fprintf(stderr, "jtplugin: %s\n", message); }

bool assertions_enabled = true;
void (*assertion_handler)(const char *message) = print_failure;

void report_assertion_failure(const char *file, int line, const char *format, ...) {
    char cause[256], message[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    snprintf(message, sizeof message, "%s, at %s:%d", cause, file, line);
    assertion_handler(message);
    abort();
}

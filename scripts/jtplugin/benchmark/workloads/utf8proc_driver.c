/* utf8proc's workload: normalize text for storage and for searching, and measure its graphemes. */

#include "driver.h"
#include <utf8proc.h>

static void normalize_text(const utf8proc_uint8_t *text, size_t size, utf8proc_option_t options) {
    utf8proc_uint8_t *output;
    utf8proc_ssize_t output_size = utf8proc_map(text, size, &output, UTF8PROC_STABLE | options);
    require(output_size > 0, "normalize");
    mix_bytes(output, output_size);
    free(output);
}

static void workload(char *input, size_t size) {
    const utf8proc_uint8_t *text = (const utf8proc_uint8_t *)input;
    normalize_text(text, size, UTF8PROC_COMPOSE);
    normalize_text(text, size, UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
    utf8proc_int32_t previous = '\n', current, state = 0;
    for (size_t offset = 0; offset < size; previous = current) {
        utf8proc_ssize_t length = utf8proc_iterate(text + offset, size - offset, &current);
        require(length > 0, "decode");
        offset += length;
        if (utf8proc_grapheme_break_stateful(previous, current, &state))
            mix(utf8proc_charwidth(current));
    }
}

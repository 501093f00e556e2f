/* PCRE2's workload: find every match of some typical patterns in a text, without the JIT. */

#include "driver.h"
#include <pcre2.h>

static const char *const patterns[] = {
    "pattern",
    "(?i)unicode|firefox|overflow",
    "\\b[A-Z][a-z]+ [a-z]+ing\\b",
    "[\\w.+-]+@[\\w-]+\\.[\\w.]+",
    "https?://([^/\\s]+)(/[^\\s\"?]*)?(?:\\?([^\\s\"]*))?",
    "\\b(?:\\d{1,3}\\.){3}\\d{1,3}\\b",
    "(\\d{4})-(\\d\\d)-(\\d\\d)",
    "(?m)^(\\S+) \\S+ (\\S+) \\[([^]]+)\\] \"(GET|POST) (.*?) HTTP/1\\.[01]\" (\\d+) (\\d+)",
    "\\b(\\w+)\\s+\\1\\b",
    "\\b\\w+\\(\\)",
    "(?m)[ \\t]+$",
    "(*UTF)\\p{Lu}{3,}",
};

static void find_all(const char *pattern, PCRE2_SPTR text, size_t size) {
    int error;
    PCRE2_SIZE where;
    pcre2_code *code =
        pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED, 0, &error, &where, NULL);
    require(code != NULL, pattern);
    pcre2_match_data *match = pcre2_match_data_create_from_pattern(code, NULL);
    require(match != NULL, "out of memory");
    const PCRE2_SIZE *offsets = pcre2_get_ovector_pointer(match);
    /* No pattern matches the empty string, and the text's encoding needs checking only once. */
    int groups = pcre2_match(code, text, size, 0, 0, match, NULL);
    while (groups > 0) {
        mix_bytes(offsets, 2 * groups * sizeof *offsets);
        groups = pcre2_match(code, text, size, offsets[1], PCRE2_NO_UTF_CHECK, match, NULL);
    }
    require(groups == PCRE2_ERROR_NOMATCH, pattern);
    pcre2_match_data_free(match);
    pcre2_code_free(code);
}

static void workload(char *input, size_t size) {
    for (size_t i = 0; i < sizeof patterns / sizeof *patterns; i++)
        find_all(patterns[i], (PCRE2_SPTR)input, size);
}

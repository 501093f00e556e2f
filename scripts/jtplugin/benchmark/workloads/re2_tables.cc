// Debian's RE2 generates these tables from the Unicode database. The workload needs only ASCII.

#include <re2/unicode_casefold.h>
#include <re2/unicode_groups.h>

namespace re2 {

const CaseFold unicode_casefold[] = {{'A', 'Z', 'a' - 'A'}, {'a', 'z', 'A' - 'a'}};
const int num_unicode_casefold = 2;

const CaseFold unicode_tolower[] = {{'A', 'Z', 'a' - 'A'}};
const int num_unicode_tolower = 1;

static const URange16 latin_ranges[] = {{'A', 'Z'}, {'a', 'z'}};
const UGroup unicode_groups[] = {{"Latin", +1, latin_ranges, 2, nullptr, 0}};
const int num_unicode_groups = 1;

} // namespace re2

// The conditions under which GCC's later passes would warn about a statement: an index out of
// bounds, a null pointer, an excessive size, freeing a non-heap object, or a use after free.
// Those under which they would miscompile it are included, since the remedy is the same.
#ifndef JT_WARNING_CONDITIONS_H
#define JT_WARNING_CONDITIONS_H

#include "gcc/import/compared_addresses.h"
#include "gcc/import/values.h"

// Appends the conditions for the statements of BLOCK to CONDITIONS.
void list_warning_conditions(ValueTranslator &values, ComparedAddresses &addresses, BlockId block,
                             WarningConditions *conditions);

// Whether CALL, in one arm of a branch, frees a pointer that is used after the join block.
[[nodiscard]] bool frees_used_pointer(const Graph &graph, const CfgMap &map, gcall *call);

#endif

// The conditions under which GCC's later passes would miscompile a floating-point statement.
#ifndef JT_FLOAT_CONDITIONS_H
#define JT_FLOAT_CONDITIONS_H

#include "gcc/import/values.h"

// Appends the conditions for STATEMENT to CONDITIONS. Some may be null.
void list_float_conditions(ValueTranslator &values, gimple *statement,
                           vec<const Term *> &conditions);

#endif

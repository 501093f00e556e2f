// Translates each `if`, `switch` and computed goto to a test.
#ifndef JT_BRANCHES_H
#define JT_BRANCHES_H

#include "gcc/import/values.h"

// Sets the branch of each block in the graph of VALUES.
void import_branches(ValueTranslator &values);

#endif

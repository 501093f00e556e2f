// Evaluates an external operation on constants, with GCC's folder.
#ifndef JT_FOLDING_H
#define JT_FOLDING_H

#include "gcc/import/operation_key.h"

// Returns the result of KEY for the constant OPERANDS, or anything else if it does not fold.
tree fold_operation(const OperationKey &key, const tree *operands);

#endif

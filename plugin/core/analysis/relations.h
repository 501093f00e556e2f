/* Relations between integer terms: difference bounds `x - y <= c` and their consequences. */
#ifndef JT_RELATIONS_H
#define JT_RELATIONS_H

#include "core/analysis/range_state.h"

/* Narrows the comparisons inside the COUNT TERMS by the relations that STATE and the structure
   of the terms imply. Returns false if the constraints are contradictory. */
[[nodiscard]] bool relations_refine(RangeState *state, const Term *const *terms, unsigned count);

#endif

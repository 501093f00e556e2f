// The results of GCC's alias oracle, which the validator takes on trust.
#ifndef JT_PROOF_ALIAS_RESULTS_H
#define JT_PROOF_ALIAS_RESULTS_H

#include "gcc/common/gcc_headers.h"

// Writes a JSON object that classifies the statements that may write memory before LOAD, by the
// versions of their virtual definitions. "disjoint" ones do not write what LOAD reads; "restrict"
// ones do not within one call of an inlined function; "clobbers" may. The rest were not queried,
// because they are more than MAX_STATES virtual definitions away or above a call that clobbers.
void write_alias_results(FILE *out, gassign *load, unsigned max_states);

#endif

/* Transfer functions of integer and floating-point comparisons. ORDERINGS is a mask of IF_LESS,
   IF_EQUAL, IF_GREATER and IF_UNORDERED. */
#ifndef JT_COMPARE_H
#define JT_COMPARE_H

#include "core/range/opcode.h"
#include "core/range/range.h"

/* Returns the orderings that comparison OP can yield for a value of A and a value of B. */
unsigned compare_ranges(Opcode op, const Range *a, const Range *b);

/* Sets RESULT to the values whose comparison OP with some value of OTHER yields one of
   ORDERINGS. RESULT is exact if OTHER is a constant. */
void compute_comparison_operand(Range *result, Opcode op, unsigned orderings, const Range *other);

/* Convert between a mask of orderings and a range of Ordering values. */
void range_set_orderings(Range *result, unsigned orderings);
unsigned range_get_orderings(const Range *range);

#endif

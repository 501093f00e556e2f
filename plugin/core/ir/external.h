/* External operations: pure functions that the core does not interpret.

   Equal operations on equal operands are the same term, so PHI translation, equality and order
   apply to them like to any other. Their ranges come from a callback into the graph's source. Each
   result is recorded, which bounds the number of calls and lets the text graph replay them. */
#ifndef JT_EXTERNAL_H
#define JT_EXTERNAL_H

#include "core/range/range.h"
#include "core/support/arena.h"

constexpr unsigned MAX_EXTERNAL_OPERANDS = 3;

/* One recorded call of external_narrow. */
typedef struct {
    uint64_t hash; /* of INDEX and INPUTS */
    unsigned index;
    const Range *inputs[MAX_EXTERNAL_OPERANDS + 1];
    const Range *output;
} ExternalResult;

typedef struct ExternalOperation ExternalOperation;
struct ExternalOperation {
    unsigned width, operand_count;
    /* Narrows *OUTPUT, a copy of RANGES[INDEX]; see external_narrow. If it is null, only recorded
       results are used. */
    void (*narrow)(const ExternalOperation *operation, const Range *ranges, unsigned index,
                   Range *output);
    void *source;
    Arena *arena;
    VECTOR(ExternalResult) results;
};

/* RANGES holds the nonempty range of each operand of OPERATION, and then that of its result.
   Removes values from RANGES[INDEX] that are inconsistent with the other ranges. */
void external_narrow(ExternalOperation *operation, Range *ranges, unsigned index);

/* Records OUTPUT as the result of external_narrow for RANGES and INDEX. */
void external_record_result(ExternalOperation *operation, const Range *ranges, unsigned index,
                            const Range *output);

/* Returns whether OPERATION is known to have one result for the OPERANDS, whose widths are WIDTHS,
   and if so sets *RESULT. */
[[nodiscard]] bool external_fold(ExternalOperation *operation, const uint64_t *operands,
                                 const unsigned *widths, uint64_t *result);

#endif

/* The reference semantics of terms, tests and versions on concrete values. The checker and the
   tests compare the solver against it, so it shares no code with the solver. */
#ifndef JT_CONCRETE_H
#define JT_CONCRETE_H

#include "core/planner/plan.h"

bool concrete_is_member(const Range *set, uint64_t value);

/* Sets *RESULT to OP applied to A and B, where OP has a transfer function. Returns false if the
   result is undefined or unspecified. */
bool concrete_apply(Opcode op, unsigned width, unsigned operand_width, uint64_t a, uint64_t b,
                    uint64_t *result);

/* Likewise for TERM, which is not a leaf, given the values of its OPERANDS. */
[[nodiscard]] bool concrete_evaluate_term(const Term *term, const uint64_t *operands,
                                          uint64_t *result);

/* Returns the value that represents the address of a label in BLOCK. */
static inline uint64_t concrete_get_label_address(BlockId block) { return (uint64_t)block + 1; }

/* Returns the successor that TEST in BLOCK selects for the value CONDITION, or NONE if a
   computed goto has no such edge. */
uint32_t concrete_evaluate_test(const Graph *graph, BlockId block, const Test *test,
                                uint64_t condition);

/* Returns the successor of BRANCH if its operands select SUCCESSORS, ignoring the operands in
   the mask DROPPED. */
uint32_t concrete_combine_operands(const Branch *branch, const uint32_t *successors,
                                   unsigned dropped);

/* Returns the successor that VERSION selects, given the value CONDITION and the
   OPERAND_SUCCESSORS of its branch. */
uint32_t concrete_evaluate_version(const Graph *graph, const Version *version, uint64_t condition,
                                   const uint32_t *operand_successors);

/* Returns the edge of version ID for SUCCESSOR, which that version must be able to select. */
const VersionEdge *concrete_get_edge(const Plan *plan, VersionId id, uint32_t successor);

/* Advances *STATE and returns the next pseudorandom number. */
uint64_t concrete_next_random(uint64_t *state);

/* Sets *RESULT to PREFERRED if that is in the range of LEAF, and otherwise to another value of
   that range. Returns false if none is found. */
bool concrete_choose_value(const Term *leaf, uint64_t preferred, uint64_t *result);

#endif

/* Seeded random numbers, ranges and operations, biased towards boundary values. */
#ifndef JT_SAMPLE_H
#define JT_SAMPLE_H

#include "core/ir/term.h"

void sample_set_seed(uint64_t seed);
uint32_t sample_below(uint32_t limit);
bool sample_chance(unsigned percent);

#define SAMPLE_OF(array) ((array)[sample_below(sizeof(array) / sizeof *(array))])

/* Near zero, the limits and powers of two; at 32 and 64 bits also the special floats. */
uint64_t sample_pattern(unsigned width);

/* A set for term_build_membership: a few intervals and no known bits. */
void sample_set(Range *set, unsigned width);

/* Never empty; up to MAX_INTERVALS intervals, and sometimes known bits. */
void sample_range(Range *range, unsigned width);
uint64_t sample_member(const Range *range);

/* A binary opcode that is not a comparison. */
Opcode sample_arithmetic(void);

/* A comparison opcode that is valid for operands of WIDTH bits. */
Opcode sample_comparison(unsigned width);

#endif

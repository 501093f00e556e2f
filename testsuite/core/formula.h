/* Random terms, each with the formula that it was built from, before any simplification. */
#ifndef JT_FORMULA_H
#define JT_FORMULA_H

#include "core/ir/term.h"

typedef struct Formula Formula;
struct Formula {
    const Term *term;           /* the simplified term; null if it is not representable */
    Term operation;             /* the unsimplified root operation, if it has operands */
    const Formula *operands[3]; /* none for a leaf or a constant */
};

/* The terms that a formula may use as operands. */
typedef struct {
    TermTable *terms;
    const Term *const *at;
    uint32_t count;
} TermPool;

const Formula *formula_generate_value(const TermPool *pool, unsigned width, int depth);
const Formula *formula_generate_condition(const TermPool *pool, int depth);

/* These set *RESULT, given the VALUES of the leaves by term id. They return false if the result is
 * undefined. */
bool formula_evaluate(const Formula *formula, const uint64_t *values, uint64_t *result);
bool formula_evaluate_term(const Term *term, const uint64_t *values, uint64_t *result);

#endif

/* Random external operations, with an exact evaluation and a sound callback for their ranges. */
#ifndef JT_EXTERNAL_MODEL_H
#define JT_EXTERNAL_MODEL_H

#include "core/ir/external.h"

typedef enum {
    MODEL_TABLE_LOOKUP,
    MODEL_POPULATION_COUNT,
    MODEL_HAMMING_DISTANCE,
    MODEL_MULTIPLY_ADD,
    MODEL_KIND_COUNT
} ModelKind;

/* Returns an operation of KIND with a result of WIDTH bits. It accepts operands of any width. */
ExternalOperation *model_create_operation(Arena *arena, ModelKind kind, unsigned width);

/* OPERATION must come from model_create_operation. No result is recorded. */
uint64_t model_evaluate_operation(const ExternalOperation *operation, const uint64_t *operands);

#endif

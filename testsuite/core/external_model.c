/* The callback narrows in both directions by enumerating small operand ranges. */
#include "external_model.h"

#include "core/verify/concrete.h"
#include "sample.h"

constexpr unsigned TABLE_ROWS = 6;
constexpr unsigned MAX_ENUMERATED_POINTS = 64;

typedef struct {
    ModelKind kind;
    uint64_t rows[TABLE_ROWS];
} Model;

uint64_t model_evaluate_operation(const ExternalOperation *operation, const uint64_t *operands) {
    const Model *model = operation->source;
    uint64_t mask = get_width_mask(operation->width);
    if (model->kind == MODEL_TABLE_LOOKUP)
        return model->rows[operands[0] % TABLE_ROWS];
    if (model->kind == MODEL_MULTIPLY_ADD)
        return (operands[0] * operands[1] + operands[2]) & mask;
    uint64_t other = model->kind == MODEL_HAMMING_DISTANCE ? operands[1] : 0;
    return (uint64_t)__builtin_popcountll(operands[0] ^ other) & mask;
}

static bool is_enumerable(const Range *ranges, unsigned operand_count) {
    WideInt point_count = 1;
    for (unsigned i = 0; i < operand_count && point_count <= MAX_ENUMERATED_POINTS; i++) {
        WideInt pattern_count = 0;
        for (unsigned n = 0; n < ranges[i].count; n++)
            pattern_count += (WideInt)ranges[i].intervals[n].hi - ranges[i].intervals[n].lo + 1;
        point_count *= pattern_count;
    }
    return point_count <= MAX_ENUMERATED_POINTS;
}

/* POINT holds the operands before NEXT. Adds element INDEX of each completion of POINT that lies
   within RANGES to CONSISTENT. */
static void enumerate_points(const ExternalOperation *operation, const Range *ranges,
                             uint64_t *point, unsigned next, unsigned index, Range *consistent) {
    if (next == operation->operand_count) {
        point[next] = model_evaluate_operation(operation, point);
        if (concrete_is_member(&ranges[next], point[next]))
            range_add(consistent, point[index], point[index]);
        return;
    }
    for (unsigned i = 0; i < ranges[next].count; i++) {
        Interval interval = ranges[next].intervals[i];
        for (uint64_t offset = 0; offset <= interval.hi - interval.lo; offset++) {
            point[next] = interval.lo + offset;
            if (concrete_is_member(&ranges[next], point[next]))
                enumerate_points(operation, ranges, point, next + 1, index, consistent);
        }
    }
}

static void narrow_range(const ExternalOperation *operation, const Range *ranges, unsigned index,
                         Range *output) {
    const Model *model = operation->source;
    Range consistent;
    range_clear(&consistent, output->width);
    if (is_enumerable(ranges, operation->operand_count))
        enumerate_points(operation, ranges, (uint64_t[MAX_EXTERNAL_OPERANDS + 1]){}, 0, index,
                         &consistent);
    else if (index != operation->operand_count || model->kind == MODEL_MULTIPLY_ADD)
        return;
    else if (model->kind == MODEL_TABLE_LOOKUP)
        for (unsigned row = 0; row < TABLE_ROWS; row++)
            range_add(&consistent, model->rows[row], model->rows[row]);
    else
        range_add(&consistent, 0, MIN(MAX_WIDTH, get_width_mask(output->width)));
    range_intersect(output, &consistent);
}

ExternalOperation *model_create_operation(Arena *arena, ModelKind kind, unsigned width) {
    static const unsigned operand_counts[MODEL_KIND_COUNT] = {1, 1, 2, 3};
    Model *model = NEW(arena, Model, 1);
    model->kind = kind;
    for (unsigned row = 0; row < TABLE_ROWS; row++)
        model->rows[row] = sample_pattern(width);
    ExternalOperation *operation = NEW(arena, ExternalOperation, 1);
    *operation = (ExternalOperation){width, operand_counts[kind], narrow_range, model, arena, {}};
    return operation;
}

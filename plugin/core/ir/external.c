/* Calling and recording the evaluation of external operations. */
#include "core/ir/external.h"

#include "core/support/assertions.h"
#include "core/support/params.h"

static uint64_t hash_inputs(const ExternalOperation *operation, const Range *ranges,
                            unsigned index) {
    uint64_t hash = index;
    for (unsigned i = 0; i <= operation->operand_count; i++)
        hash = (hash * 1021 + ranges[i].intervals[0].lo) * 1021 +
               ranges[i].intervals[ranges[i].count - 1].hi;
    return hash;
}

static const Range *find_result(const ExternalOperation *operation, const Range *ranges,
                                unsigned index) {
    uint64_t hash = hash_inputs(operation, ranges, index);
    for (uint32_t n = 0; n < operation->results.count; n++) {
        const ExternalResult *result = &operation->results.at[n];
        bool matches = result->hash == hash && result->index == index;
        for (unsigned i = 0; matches && i <= operation->operand_count; i++)
            matches = range_is_equal(result->inputs[i], &ranges[i]);
        if (matches)
            return result->output;
    }
    return nullptr;
}

void external_record_result(ExternalOperation *operation, const Range *ranges, unsigned index,
                            const Range *output) {
    ExternalResult result = {hash_inputs(operation, ranges, index), index,
                             .output = range_clone(operation->arena, output)};
    for (unsigned i = 0; i <= operation->operand_count; i++)
        result.inputs[i] = range_clone(operation->arena, &ranges[i]);
    *PUSH(operation->arena, operation->results) = result;
}

void external_narrow(ExternalOperation *operation, Range *ranges, unsigned index) {
    JT_ASSERT(index <= operation->operand_count && ranges[index].count,
              "range %u of an external operation is missing or empty", index);
    const Range *recorded = find_result(operation, ranges, index);
    if (recorded) {
        range_copy(&ranges[index], recorded);
    } else if (operation->narrow &&
               operation->results.count < (uint32_t)params.max_external_results) {
        Range output;
        range_copy(&output, &ranges[index]);
        operation->narrow(operation, ranges, index, &output);
        external_record_result(operation, ranges, index, &output);
        range_copy(&ranges[index], &output);
    }
}

bool external_fold(ExternalOperation *operation, const uint64_t *operands, const unsigned *widths,
                   uint64_t *result) {
    Range ranges[MAX_EXTERNAL_OPERANDS + 1], *output = &ranges[operation->operand_count];
    for (unsigned i = 0; i < operation->operand_count; i++)
        range_set(&ranges[i], widths[i], operands[i], operands[i]);
    range_set_varying(output, operation->width);
    external_narrow(operation, ranges, operation->operand_count);
    if (range_is_constant(output))
        *result = output->intervals[0].lo;
    return range_is_constant(output);
}

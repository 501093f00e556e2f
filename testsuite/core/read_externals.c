/* Reads external operations and their recorded results. */
#include "reader.h"

static const OperationText *find_operation(const Reader *reader, const char *name) {
    for (uint32_t i = 0; i < reader->operations.count; i++)
        if (!strcmp(reader->operations.at[i].name, name))
            return &reader->operations.at[i];
    return nullptr;
}

const Term *read_external(Reader *reader, unsigned width) {
    OperationText text = {.name = scanner_read_word(&reader->scanner, "an operation")};
    const Term *operands[MAX_EXTERNAL_OPERANDS];
    unsigned count = 0;
    do {
        operands[count] = read_operand(reader, 0);
        text.widths[count] = operands[count]->width;
    } while (++count < MAX_EXTERNAL_OPERANDS && HAS_TOKEN());
    text.widths[count] = width;

    const OperationText *existing = find_operation(reader, text.name);
    if (existing && memcmp(existing->widths, text.widths, sizeof text.widths) != 0)
        FAIL("'%s' was first used with other widths", text.name);
    if (existing)
        return term_build_external(&reader->graph->terms, existing->operation, operands);
    text.operation = NEW(reader->arena, ExternalOperation, 1);
    *text.operation = (ExternalOperation){width, count, .arena = reader->arena};
    *PUSH(reader->arena, reader->operations) = text;
    return term_build_external(&reader->graph->terms, text.operation, operands);
}

void read_external_result(Reader *reader) {
    const char *name = scanner_read_word(&reader->scanner, "an operation");
    const OperationText *text = find_operation(reader, name);
    if (!text)
        FAIL("there is no external operation '%s' so far", name);
    unsigned count = text->operation->operand_count;
    unsigned index = (unsigned)scanner_read_number(&reader->scanner, 8);
    if (index > count)
        FAIL("the index %u is above the number of operands, %u", index, count);
    Range inputs[MAX_EXTERNAL_OPERANDS + 1], output;
    for (unsigned i = 0; i <= count; i++) {
        read_range(reader, text->widths[i], &inputs[i]);
        if (!inputs[i].count)
            FAIL("input range %u is empty", i);
    }
    scanner_expect(&reader->scanner, "->");
    read_range(reader, text->widths[index], &output);
    finish_statement(reader);
    external_record_result(text->operation, inputs, index, &output);
}

/* Reads the definitions of values, and operands and sets. */
#include "core/ir/text.h"
#include "reader.h"

#include <ctype.h>
#include <stdlib.h>

static unsigned parse_width(Reader *reader, const char *text) {
    char *end = nullptr;
    unsigned long width = *text == 'i' ? strtoul(text + 1, &end, 10) : 0;
    if (width < 1 || width > MAX_WIDTH || *end)
        FAIL("'%s' is not a width from i1 to i64", text);
    return (unsigned)width;
}

/* WIDTH is 0 if the operand may have any. */
static const Term *parse_operand(Reader *reader, const char *text, unsigned width) {
    const Term *term;
    if (isalpha((unsigned char)*text)) {
        const Name *name = *find_name(reader, text);
        if (!name || !(term = name->term))
            FAIL("there is no value '%s' so far", text);
    } else {
        const char *suffix = strchr(text, 'i'), *rest = text;
        unsigned own = suffix ? parse_width(reader, suffix) : width;
        if (!own)
            FAIL("'%s' needs a width, as in 1i32", text);
        term = term_build_constant(&reader->graph->terms, own,
                                   scanner_read_pattern(&reader->scanner, &rest, own));
        if (*rest && rest != suffix)
            FAIL("'%s' is not a number", text);
    }
    if (width && term->width != width)
        FAIL("'%s' has %u bits, not %u", text, term->width, width);
    return term;
}

const Term *read_operand(Reader *reader, unsigned width) {
    return parse_operand(reader, scanner_read_word(&reader->scanner, "a value"), width);
}

Interval read_interval(Reader *reader, unsigned width) {
    for (uint64_t ordering = 0; width == ORDERING_WIDTH && ordering <= IS_UNORDERED; ordering++)
        if (ACCEPT(ordering_names[ordering]))
            return (Interval){ordering, ordering};
    const char *whole = scanner_read_word(&reader->scanner, "a number or '}'"), *text = whole;
    Interval interval;
    interval.lo = interval.hi = scanner_read_pattern(&reader->scanner, &text, width);
    if (!strncmp(text, "..", 2)) {
        text += 2;
        interval.hi = scanner_read_pattern(&reader->scanner, &text, width);
    }
    if (*text || interval.lo > interval.hi)
        FAIL("'%s' is not an interval of ascending bit patterns", whole);
    return interval;
}

static void read_set(Reader *reader, unsigned width, unsigned max_intervals, Range *set) {
    range_clear(set, width);
    scanner_expect(&reader->scanner, "{");
    for (unsigned intervals = 1; !ACCEPT("}"); intervals++) {
        Interval interval = read_interval(reader, width);
        if (intervals > max_intervals)
            FAIL("this set may have at most %u intervals", max_intervals);
        range_add(set, interval.lo, interval.hi);
    }
}

const Term *read_membership(Reader *reader, const Term *condition) {
    Range set;
    read_set(reader, condition->width, MAX_INTERVALS - 1, &set);
    return term_build_membership(&reader->graph->terms, condition, &set);
}

void read_range(Reader *reader, unsigned width, Range *range) {
    read_set(reader, width, MAX_INTERVALS, range);
    if (!ACCEPT("bits"))
        return;
    range->bits.zeros = scanner_read_number(&reader->scanner, width);
    range->bits.ones = scanner_read_number(&reader->scanner, width);
    if (range->count && range->bits.zeros & range->bits.ones)
        FAIL("a bit is known to be both 0 and 1");
}

static const Term *read_leaf(Reader *reader, Opcode op, unsigned width) {
    BlockId block = ACCEPT("at") ? read_block_name(reader) : reader->block;
    if (block == NONE)
        FAIL("a leaf outside a block needs 'at BLOCK'");
    Range range;
    range_set_varying(&range, width);
    if (IS_NEXT(0, "{"))
        read_set(reader, width, MAX_INTERVALS, &range);
    if (ACCEPT("bits")) {
        uint64_t zeros = scanner_read_number(&reader->scanner, width);
        range_restrict_bits(&range,
                            (KnownBits){zeros, scanner_read_number(&reader->scanner, width)});
    }
    if (!range.count)
        FAIL("the range is empty");
    if (op == OP_OPAQUE)
        return term_build_opaque(&reader->graph->terms, width, block, &range);
    if (block == ENTRY_BLOCK_ID)
        FAIL("the first block cannot have a PHI");
    return term_build_phi(&reader->graph->terms, width, block, &range, 0);
}

static void check_operand_width(Reader *reader, Opcode op, unsigned width) {
    if (op == OP_QUIET && width != 1)
        FAIL("the operand of quiet has one bit");
    if ((op == OP_FCMP || op == OP_FABS) && width != 32 && width != 64)
        FAIL("a float has 32 or 64 bits");
}

static const Term *read_unary(Reader *reader, Opcode op, unsigned width) {
    const Term *a =
        read_operand(reader, op == OP_ABS || op == OP_FABS || op == OP_QUIET ? width : 0);
    if (op == OP_TRUNC ? width >= a->width : (op == OP_ZEXT || op == OP_SEXT) && width <= a->width)
        FAIL("%s cannot make %u bits of %u", opcode_info[op].name, width, a->width);
    check_operand_width(reader, op, width);
    return term_build_unary(&reader->graph->terms, op, width, a);
}

/* Two operands of one width, which either of them may specify. */
static void read_pair(Reader *reader, const Term **pair) {
    const char *texts[2];
    for (unsigned i = 0; i < 2; i++)
        texts[i] = scanner_read_word(&reader->scanner, "a value");
    unsigned known = isalpha((unsigned char)*texts[0]) || strchr(texts[0], 'i') ? 0 : 1;
    pair[known] = parse_operand(reader, texts[known], 0);
    pair[!known] = parse_operand(reader, texts[!known], pair[known]->width);
}

static const Term *read_operation(Reader *reader, Opcode op) {
    TermTable *terms = &reader->graph->terms;
    if (op == OP_MEMBER)
        return read_membership(reader, read_operand(reader, 0));
    if (opcode_info[op].operand_count >= 2) {
        const Term *condition = op == OP_SELECT ? read_operand(reader, 1) : nullptr, *pair[2];
        read_pair(reader, pair);
        check_operand_width(reader, op, pair[0]->width);
        return condition ? term_build_select(terms, condition, pair[0], pair[1])
                         : term_build_binary(terms, op, pair[0], pair[1]);
    }
    unsigned width = parse_width(reader, scanner_read_word(&reader->scanner, "a width"));
    if (op == OP_CONSTANT)
        return term_build_constant(terms, width, scanner_read_number(&reader->scanner, width));
    if (op == OP_EXTERNAL)
        return read_external(reader, width);
    if (op == OP_LABEL)
        return term_build_label(terms, width, read_block_name(reader));
    return opcode_info[op].operand_count ? read_unary(reader, op, width)
                                         : read_leaf(reader, op, width);
}

void read_value(Reader *reader) {
    if (!IS_NEXT(1, "=")) {
        if (!IS_NEXT(1, ":") && ACCEPT("narrow"))
            read_external_result(reader);
        return;
    }
    Name *name = define_name(reader, scanner_read_word(&reader->scanner, "a name"), NONE);
    scanner_expect(&reader->scanner, "=");
    Opcode op = 0;
    while (op < OP_COUNT && !ACCEPT(opcode_info[op].name))
        op++;
    if (op == OP_COUNT)
        FAIL("there is no operation '%s'", scanner_peek(&reader->scanner, 0));
    if (!(name->term = read_operation(reader, op)))
        FAIL("'%s' is undefined, or too large for a term", name->text);
    if (op == OP_PHI)
        name->arguments_token = reader->scanner.next;
    else
        finish_statement(reader);
}

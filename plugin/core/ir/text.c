/* Writes a graph as text. Values are written in id order, because the search depends on that
   order. */
#include "core/ir/text.h"
#include "core/support/params.h"

#include <inttypes.h>
#include <stdlib.h>

const char *const ordering_names[] = {"less", "equal", "greater", "unordered"};

typedef struct {
    Graph *graph;
    FILE *out;
    WarningConditions *warning_conditions; /* by block */
    VECTOR(const Term *) values;
    VECTOR(const ExternalOperation *) operations; /* those written so far */
    VECTOR(uint32_t) value_numbers;               /* by term id; 0 if the term is not in VALUES */
} Writer;

static void collect_value(Writer *writer, const Term *term) {
    if (!term || term->op == OP_CONSTANT)
        return;
    while (writer->value_numbers.count <= term->id)
        *PUSH(writer->graph->arena, writer->value_numbers) = 0;
    if (!writer->value_numbers.at[term->id])
        *PUSH(writer->graph->arena, writer->values) = term;
    writer->value_numbers.at[term->id] = 1;
}

static int compare_term_ids(const void *a, const void *b) {
    return COMPARE((*(const Term *const *)a)->id, (*(const Term *const *)b)->id);
}

static void number_values(Writer *writer) {
    Graph *graph = writer->graph;
    for (BlockId id = 0; id < graph->block_count; id++) {
        const Branch *branch = graph->blocks[id].branch;
        collect_value(writer, branch ? branch->test.condition : nullptr);
        for (uint32_t i = 0; branch && i < branch->operand_count; i++)
            collect_value(writer, branch->operands[i].condition);
        for (uint32_t i = 0; i < graph->blocks[id].assumptions.count; i++)
            collect_value(writer, graph->blocks[id].assumptions.at[i].term);
        graph->list_warning_conditions(graph, id, &writer->warning_conditions[id]);
        for (uint32_t i = 0; i < writer->warning_conditions[id].count; i++)
            collect_value(writer, writer->warning_conditions[id].at[i].condition);
    }
    for (uint32_t index = 0; index < writer->values.count; index++) {
        const Term *term = writer->values.at[index];
        for (unsigned i = 0; i < term->operand_count; i++)
            collect_value(writer, term->operands[i]);
        for (uint32_t i = 0; term->op == OP_PHI && i < graph->blocks[term->block].in_count; i++)
            collect_value(writer, graph_get_phi_arguments(graph, term)[i]);
        for (const Assumption *each = term->size == 1 && term->leaf_count ? term->assumptions
                                                                          : nullptr;
             each; each = each->next)
            collect_value(writer, each->constraint.term);
    }
    if (writer->values.count)
        qsort(writer->values.at, writer->values.count, sizeof *writer->values.at, compare_term_ids);
    for (uint32_t i = 0; i < writer->values.count; i++)
        writer->value_numbers.at[writer->values.at[i]->id] = i + 1;
}

static void write_pattern(FILE *out, uint64_t pattern, unsigned width) {
    const uint64_t decimal_limit = 1 << 16;
    if (pattern < decimal_limit)
        fprintf(out, "%" PRIu64, pattern);
    else if (get_width_mask(width) - pattern < decimal_limit)
        fprintf(out, "-%" PRIu64, get_width_mask(width) - pattern + 1);
    else
        fprintf(out, "0x%" PRIx64, pattern);
}

static void write_interval(FILE *out, Interval interval, unsigned width) {
    write_pattern(out, interval.lo, width);
    if (interval.hi != interval.lo) {
        fputs("..", out);
        write_pattern(out, interval.hi, width);
    }
}

/* CONDITION is the term whose values SET holds, or null to write plain numbers. */
static void write_set(FILE *out, const Term *condition, const Range *set) {
    bool has_orderings = condition && opcode_is_comparison(condition->op);
    fputs(" {", out);
    for (unsigned i = 0; i < set->count; i++) {
        Interval interval = set->intervals[i];
        fputs(i ? " " : "", out);
        if (!has_orderings)
            write_interval(out, interval, set->width);
        for (uint64_t ordering = interval.lo; has_orderings && ordering <= interval.hi; ordering++)
            fprintf(out, "%s%s", ordering > interval.lo ? " " : "", ordering_names[ordering]);
    }
    fputc('}', out);
}

static void write_range(FILE *out, const Range *range) {
    write_set(out, nullptr, range);
    if (range->bits.zeros | range->bits.ones)
        fprintf(out, " bits 0x%" PRIx64 " 0x%" PRIx64, range->bits.zeros, range->bits.ones);
}

static void write_operand(const Writer *writer, const Term *term, bool width_is_known) {
    fputc(' ', writer->out);
    if (term->op != OP_CONSTANT && term->id < writer->value_numbers.count &&
        writer->value_numbers.at) {
        fprintf(writer->out, "v%" PRIu32, writer->value_numbers.at[term->id]);
        return;
    }
    write_pattern(writer->out, term->constant, term->width);
    if (!width_is_known)
        fprintf(writer->out, "i%u", term->width);
}

static void write_leaf(const Writer *writer, const Term *leaf) {
    FILE *out = writer->out;
    const Block *block = &writer->graph->blocks[leaf->block];
    fprintf(out, " at b%" PRIu32, leaf->block);
    if (leaf->set)
        write_range(out, leaf->set);
    for (uint32_t i = 0; leaf->op == OP_PHI && i < block->in_count; i++) {
        if (!leaf->arguments[i])
            continue;
        fprintf(out, ", b%" PRIu32 ":", writer->graph->edges[block->in[i]].from);
        write_operand(writer, leaf->arguments[i], true);
    }
}

/* The first value that applies an operation is followed by its recorded results. */
static void write_external(Writer *writer, const Term *term) {
    FILE *out = writer->out;
    const ExternalOperation *operation = term->operation;
    uint32_t number = 0;
    while (number < writer->operations.count && writer->operations.at[number] != operation)
        number++;
    fprintf(out, "v%" PRIu32 " = external i%u f%" PRIu32, writer->value_numbers.at[term->id],
            term->width, number);
    for (unsigned i = 0; i < term->operand_count; i++)
        write_operand(writer, term->operands[i], false);
    fputc('\n', out);
    if (number < writer->operations.count)
        return;
    *PUSH(writer->graph->arena, writer->operations) = operation;
    for (uint32_t n = 0; n < operation->results.count; n++) {
        const ExternalResult *result = &operation->results.at[n];
        fprintf(out, "  narrow f%" PRIu32 " %u", number, result->index);
        for (unsigned i = 0; i <= operation->operand_count; i++)
            write_range(out, result->inputs[i]);
        fputs(" ->", out);
        write_range(out, result->output);
        fputc('\n', out);
    }
}

static void write_value(Writer *writer, const Term *term) {
    if (term->op == OP_EXTERNAL) {
        write_external(writer, term);
        return;
    }
    FILE *out = writer->out;
    unsigned operands = term->operand_count;
    fprintf(out, "v%" PRIu32 " = %s", writer->value_numbers.at[term->id],
            opcode_info[term->op].name);
    if (operands < 2 && term->op != OP_MEMBER)
        fprintf(out, " i%u", term->width);
    for (unsigned i = 0; i < operands; i++)
        write_operand(writer, term->operands[i], operands == 2);
    if (term->op == OP_OPAQUE || term->op == OP_PHI)
        write_leaf(writer, term);
    if (term->op == OP_LABEL)
        fprintf(out, " b%" PRIu32, term->block);
    if (term->op == OP_MEMBER)
        write_set(out, term->operands[0], term->set);
    fputc('\n', out);
}

static void write_condition(const Writer *writer, const Test *test) {
    write_operand(writer, test->condition, false);
    fputs(" in", writer->out);
    write_set(writer->out, test->condition, test->sets[TRUE_SUCCESSOR]);
}

static void write_cases(FILE *out, const Test *test, uint32_t successor) {
    const char *separator = "";
    fputs(" {", out);
    for (uint32_t i = 0; i < test->case_count; i++) {
        if (test->cases[i].successor != successor)
            continue;
        fputs(separator, out);
        write_interval(out, test->cases[i].interval, test->condition->width);
        separator = " ";
    }
    fputc('}', out);
}

static void write_terminator(const Writer *writer, const Block *block) {
    FILE *out = writer->out;
    const Test *test = block->branch ? &block->branch->test : nullptr;
    if (!test) {
        fputs("  goto", out);
    } else if (test->kind == TEST_IF) {
        fputs("  if", out);
        write_condition(writer, test);
    } else {
        fputs(test->kind == TEST_SWITCH ? "  switch" : "  jump", out);
        write_operand(writer, test->condition, false);
    }
    for (uint32_t i = 0; i < block->out_count; i++) {
        const Edge *edge = &writer->graph->edges[block->first_out + i];
        fprintf(out, "%s b%" PRIu32, i ? "," : test ? " ->" : "", edge->to);
        if (edge->probability != 1.0F / (float)block->out_count)
            fprintf(out, " p=%.9g", edge->probability);
        fputs(edge->abnormal ? " abnormal" : "", out);
        fputs(edge->exceptional ? " exceptional" : "", out);
        fputs(edge->forwards_comparison ? " forwards_comparison" : "", out);
        if (test && test->kind == TEST_SWITCH)
            write_cases(out, test, i);
    }
    fputc('\n', out);
}

static void write_branch_operands(const Writer *writer, const Branch *branch) {
    fputs(branch->deciding_successor == TRUE_SUCCESSOR ? "  any" : "  all", writer->out);
    for (uint32_t i = 0; i < branch->operand_count; i++) {
        fputs(i ? "," : "", writer->out);
        write_condition(writer, &branch->operands[i]);
    }
    fputc('\n', writer->out);
}

/* Expects the variables FLAGS and OUT. */
#define WRITE_FLAG(keyword, member) fputs(flags->member ? " " keyword : "", out);

static void write_summary(FILE *out, const BlockSummary *flags) {
    fprintf(out, " size=%d", flags->size);
    if (flags->branch_size)
        fprintf(out, " branch_size=%d", flags->branch_size);
    if (flags->phi_count)
        fprintf(out, " phis=%d", flags->phi_count);
    FOR_EACH_SUMMARY_FLAG(WRITE_FLAG)
}

static void write_block_header(Graph *graph, BlockId id, FILE *out) {
    const Block *flags = &graph->blocks[id];
    bool has_back_edge = false, in_order = true;
    for (uint32_t i = 0; i < flags->in_count; i++) {
        has_back_edge |= graph_is_back_edge(graph, &graph->edges[flags->in[i]]);
        in_order &= !i || graph->edges[flags->in[i - 1]].from < graph->edges[flags->in[i]].from;
    }
    fprintf(out, "b%" PRIu32 ": freq=%.9g", id, flags->frequency);
    write_summary(out, graph_get_summary(graph, id));
    FOR_EACH_BLOCK_FLAG(WRITE_FLAG)
    fputs(flags->branch && flags->branch->guards_unreachable ? " guards_unreachable" : "", out);
    if (graph_is_header(graph, id))
        fputs(graph->loops[flags->loop].unrolled ? " unrolled" : "", out);
    else
        fputs(has_back_edge ? " no_loop" : "", out);
    for (uint32_t i = 0; !in_order && i < flags->in_count; i++)
        fprintf(out, "%s b%" PRIu32, i ? "" : "\n  from", graph->edges[flags->in[i]].from);
    fputc('\n', out);
}

static void write_block(const Writer *writer, BlockId id) {
    const Block *block = &writer->graph->blocks[id];
    write_block_header(writer->graph, id, writer->out);
    for (uint32_t i = 0; i < writer->warning_conditions[id].count; i++) {
        fputs("  warning_condition", writer->out);
        write_condition(writer, &writer->warning_conditions[id].at[i]);
        fputc('\n', writer->out);
    }
    for (uint32_t i = 0; i < block->assumptions.count; i++) {
        fputs("  assume", writer->out);
        write_operand(writer, block->assumptions.at[i].term, false);
        write_range(writer->out, block->assumptions.at[i].set);
        fputc('\n', writer->out);
    }
    if (block->out_count)
        write_terminator(writer, block);
    if (block->branch && block->branch->operand_count)
        write_branch_operands(writer, block->branch);
}

void text_write(Graph *graph, FILE *out) {
    Writer writer = {.graph = graph, .out = out};
    writer.warning_conditions = NEW(graph->arena, WarningConditions, graph->block_count);
    number_values(&writer);
    fputs("graph\n", out);
    for (uint32_t i = 0; i < writer.values.count; i++)
        write_value(&writer, writer.values.at[i]);
    for (BlockId id = 0; id < graph->block_count; id++)
        write_block(&writer, id);
    fputs("end\n", out);
}

void text_write_settings(const Settings *flags, FILE *out) {
    fprintf(out, "settings instance=%s hotness=%.17g", flags->instance->name, flags->hotness);
    if (flags->max_growth)
        fputs(" growth=max", out);
    else
        fprintf(out, " growth=%" PRIu32, flags->growth_percent);
    fprintf(out, " limit=%" PRIu32 "%s", flags->remaining_threads,
            flags->strict_loops ? " loops=strict" : "");
    FOR_EACH_SETTINGS_FLAG(WRITE_FLAG)
    params_print_changed(out);
    fputc('\n', out);
}

/* Reads the uses of values: PHI arguments, branches, assumptions and false-warning conditions. */
#include "reader.h"
#include "stored_graph.h"

#include <stdlib.h>

typedef VECTOR(Case) Cases;

static const Term *check_available(Reader *reader, const Term *term, BlockId block) {
    if (!term)
        FAIL("the condition is too large for a term");
    if (!stored_is_available(reader->graph, term, block))
        FAIL("a value is not defined on every path to '%s'", reader->result->block_names[block]);
    return term;
}

static void read_arguments(Reader *reader) {
    Graph *graph = reader->graph;
    const Name *name = *find_name(reader, scanner_peek(&reader->scanner, 0));
    if (!name->arguments_token)
        return;
    const Term *phi = name->term;
    for (reader->scanner.next = name->arguments_token; HAS_TOKEN();) {
        uint32_t position = read_predecessor(reader, phi->block);
        scanner_expect(&reader->scanner, ":");
        stored_get_arguments(graph, phi)[position] =
            check_available(reader, read_operand(reader, phi->width),
                            graph->edges[graph->blocks[phi->block].in[position]].from);
    }
    if (!reader->blocks.at[phi->block].has_size)
        stored_get_summary(graph, phi->block)->phi_count++;
}

static Test read_condition(Reader *reader) {
    get_current_block(reader);
    bool has_set = IS_NEXT(1, "in");
    const Term *term = read_operand(reader, has_set ? 0 : 1);
    if (has_set && ACCEPT("in"))
        term = read_membership(reader, term);
    return test_build_if(reader->graph, check_available(reader, term, reader->block));
}

static int compare_cases(const void *a, const void *b) {
    return COMPARE(((const Case *)a)->interval.lo, ((const Case *)b)->interval.lo);
}

static void check_cases(Reader *reader, Cases *cases, unsigned width, bool has_default) {
    WideInt covered = 0;
    if (cases->count)
        qsort(cases->at, cases->count, sizeof *cases->at, compare_cases);
    for (uint32_t i = 0; i < cases->count; i++) {
        if (i && cases->at[i].interval.lo <= cases->at[i - 1].interval.hi)
            FAIL("cases overlap");
        covered += (WideInt)cases->at[i].interval.hi - cases->at[i].interval.lo + 1;
    }
    if (!has_default && covered <= get_width_mask(width))
        FAIL("the switch needs a default");
}

static Test read_switch(Reader *reader, const Term *condition) {
    Cases cases = {.at = NEW(reader->arena, Case, 1), .capacity = 1};
    uint32_t default_successor = NONE, successor = 0;
    for (; HAS_TOKEN(); successor++) {
        read_block_name(reader);
        read_edge_attributes(reader, &(Edge){});
        if (default_successor == NONE && ACCEPT("default")) {
            default_successor = successor;
            continue;
        }
        for (scanner_expect(&reader->scanner, "{"); !ACCEPT("}");) {
            Interval interval = read_interval(reader, condition->width);
            *PUSH(reader->arena, cases) = (Case){interval, successor};
        }
    }
    check_cases(reader, &cases, condition->width, default_successor != NONE);
    return test_build_switch(reader->graph, condition, cases.at, cases.count, default_successor,
                             successor);
}

static void read_branch(Reader *reader, TestKind kind) {
    Block *block = &reader->graph->blocks[reader->block];
    BlockText *text = get_current_block(reader);
    Branch *branch = text->branch = NEW(reader->arena, Branch, 1);
    branch->guards_unreachable = text->guards_unreachable;
    if (kind == TEST_IF)
        branch->test = read_condition(reader);
    else
        branch->test =
            (Test){.kind = kind,
                   .condition = check_available(reader, read_operand(reader, 0), reader->block)};
    scanner_expect(&reader->scanner, "->");
    if (block->out_count < 2 || (kind == TEST_IF && block->out_count > 2))
        FAIL("the branch needs %s edges", kind == TEST_IF ? "two" : "two or more");
    if (kind == TEST_SWITCH)
        branch->test = read_switch(reader, branch->test.condition);
    for (uint32_t i = 0; kind == TEST_IF && i < block->in_count; i++)
        branch->has_forwarded_comparison |= reader->graph->edges[block->in[i]].forwards_comparison;
    block->branch = branch;
    BlockSummary *summary = stored_get_summary(reader->graph, reader->block);
    if (!text->has_size)
        summary->size = summary->branch_size = TEST_SIZE;
}

static void read_branch_operands(Reader *reader, uint32_t deciding_successor) {
    Branch *branch = get_current_block(reader)->branch;
    if (!branch || branch->test.kind != TEST_IF || branch->operand_count)
        FAIL("operands follow an 'if', once");
    branch->deciding_successor = deciding_successor;
    branch->operands = NEW(reader->arena, Test, MAX_BRANCH_OPERANDS);
    while (branch->operand_count < 2 ||
           (HAS_TOKEN() && branch->operand_count < MAX_BRANCH_OPERANDS))
        branch->operands[branch->operand_count++] = read_condition(reader);
    finish_statement(reader);
}

static void read_assumption(Reader *reader) {
    get_current_block(reader);
    const Term *term = check_available(reader, read_operand(reader, 0), reader->block);
    Range set;
    read_range(reader, term->width, &set);
    if (!set.count)
        FAIL("the range is empty");
    finish_statement(reader);
    graph_add_assumption(reader->graph, reader->block, term, &set);
}

void read_use(Reader *reader) {
    if (IS_NEXT(1, "=")) {
        read_arguments(reader);
    } else if (IS_NEXT(1, ":") || ACCEPT("goto") || ACCEPT("from") || ACCEPT("narrow")) {
        return;
    } else if (ACCEPT("if")) {
        read_branch(reader, TEST_IF);
    } else if (ACCEPT("switch")) {
        read_branch(reader, TEST_SWITCH);
    } else if (ACCEPT("jump")) {
        read_branch(reader, TEST_COMPUTED_GOTO);
    } else if (ACCEPT("all")) {
        read_branch_operands(reader, FALSE_SUCCESSOR);
    } else if (ACCEPT("any")) {
        read_branch_operands(reader, TRUE_SUCCESSOR);
    } else if (ACCEPT("warning_condition")) {
        Test warning_condition = read_condition(reader);
        *PUSH(reader->arena, *stored_get_warning_conditions(reader->graph, reader->block)) =
            warning_condition;
        finish_statement(reader);
    } else if (ACCEPT("assume")) {
        read_assumption(reader);
    } else if (ACCEPT("settings")) {
        read_settings(reader);
    } else {
        (void)(ACCEPT("graph") || ACCEPT("end"));
        finish_statement(reader);
    }
}

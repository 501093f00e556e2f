/* Reads blocks, their attributes and their edges. */
#include "core/ir/text.h"
#include "reader.h"
#include "stored_graph.h"

constexpr unsigned SIZE_BITS = 20;

void declare_block(Reader *reader) {
    if (!IS_NEXT(1, ":"))
        return;
    *PUSH(reader->arena, reader->blocks) = (BlockText){.header_token = reader->scanner.next};
    define_name(reader, scanner_read_word(&reader->scanner, "a name"), reader->block);
}

static bool read_summary_attribute(Reader *reader, BlockSummary *flags) {
    if (ACCEPT_KEY("size")) {
        flags->size = (int)scanner_read_number(&reader->scanner, SIZE_BITS);
        get_current_block(reader)->has_size = true;
    } else if (ACCEPT_KEY("branch_size")) {
        flags->branch_size = (int)scanner_read_number(&reader->scanner, SIZE_BITS);
    } else if (ACCEPT_KEY("phis")) {
        flags->phi_count = (int)scanner_read_number(&reader->scanner, SIZE_BITS);
    } else {
        return FOR_EACH_SUMMARY_FLAG(READ_FLAG) false;
    }
    return true;
}

static void read_block_header(Reader *reader) {
    Block *flags = &reader->graph->blocks[reader->block];
    reader->result->block_names[reader->block] = scanner_read_word(&reader->scanner, "a name");
    scanner_expect(&reader->scanner, ":");
    flags->frequency = -1;
    while (HAS_TOKEN()) {
        if (ACCEPT_KEY("freq"))
            flags->frequency = (float)scanner_read_real(&reader->scanner, 1e20);
        else if (ACCEPT("unrolled"))
            get_current_block(reader)->unrolled = true;
        else if (ACCEPT("guards_unreachable"))
            get_current_block(reader)->guards_unreachable = true;
        else if (ACCEPT("no_loop"))
            reader->no_loops[reader->block] = true;
        else if (!(FOR_EACH_BLOCK_FLAG(READ_FLAG) false) &&
                 !read_summary_attribute(reader, stored_get_summary(reader->graph, reader->block)))
            finish_statement(reader);
    }
}

void read_edge_attributes(Reader *reader, Edge *edge) {
    for (;;) {
        if (ACCEPT_KEY("p"))
            edge->probability = (float)scanner_read_real(&reader->scanner, 1);
        else if (ACCEPT("abnormal"))
            edge->abnormal = true;
        else if (ACCEPT("exceptional"))
            edge->exceptional = true;
        else if (ACCEPT("forwards_comparison"))
            edge->forwards_comparison = true;
        else
            return;
    }
}

static void skip_past(Reader *reader, const char *word) {
    while (HAS_TOKEN() && !IS_NEXT(0, word))
        reader->scanner.next++;
    scanner_expect(&reader->scanner, word);
}

static void read_edge(Reader *reader, bool has_cases) {
    Graph *graph = reader->graph;
    const Block *from = &graph->blocks[reader->block];
    BlockId to = read_block_name(reader);
    if (to == ENTRY_BLOCK_ID)
        FAIL("no edge may lead to the first block");
    for (uint32_t i = 0; i < from->out_count; i++)
        if (graph->edges[from->first_out + i].to == to)
            FAIL("two edges lead to the same block");
    Edge *edge = graph_add_edge(graph, reader->block, to, graph->blocks[to].in_count);
    edge->probability = -1;
    read_edge_attributes(reader, edge);
    if (has_cases && !ACCEPT("default"))
        skip_past(reader, "}");
}

static void distribute_probability(Graph *graph, const Block *block) {
    for (uint32_t i = 0; i < block->out_count; i++) {
        Edge *edge = &graph->edges[block->first_out + i];
        if (edge->probability < 0)
            edge->probability = 1.0F / (float)block->out_count;
    }
}

void read_cfg_statement(Reader *reader) {
    if (IS_NEXT(1, ":")) {
        read_block_header(reader);
        return;
    }
    bool has_cases = IS_NEXT(0, "switch");
    if (IS_NEXT(1, "="))
        return;
    if (has_cases || IS_NEXT(0, "if") || IS_NEXT(0, "jump"))
        skip_past(reader, "->");
    else if (!ACCEPT("goto"))
        return;
    if (get_current_block(reader)->has_terminator)
        FAIL("the block has already ended");
    get_current_block(reader)->has_terminator = true;
    do
        read_edge(reader, has_cases);
    while (HAS_TOKEN());
    distribute_probability(reader->graph, &reader->graph->blocks[reader->block]);
}

void finish_cfg(Reader *reader) {
    Graph *graph = reader->graph;
    bool *entered = NEW(reader->arena, bool, graph->block_count);
    for (EdgeId id = 0; id < graph->edge_count; id++)
        entered[graph->edges[id].to] |= graph->edges[id].from < graph->edges[id].to;
    for (BlockId id = 1; id < graph->block_count; id++) {
        reader->scanner.next = reader->blocks.at[id].header_token;
        if (!entered[id])
            FAIL("no earlier block leads to '%s'", reader->result->block_names[id]);
    }
    stored_finish(graph, reader->no_loops);
    stored_estimate_frequencies(graph);
    for (LoopId loop = 1; loop < graph->loop_count; loop++)
        graph->loops[loop].unrolled = reader->blocks.at[graph->loops[loop].header].unrolled;
}

void read_predecessor_order(Reader *reader) {
    if (IS_NEXT(1, ":") || IS_NEXT(1, "=") || !ACCEPT("from"))
        return;
    get_current_block(reader);
    Block *block = &reader->graph->blocks[reader->block];
    for (uint32_t index = 0; index < block->in_count; index++) {
        uint32_t old = read_predecessor(reader, reader->block);
        if (old < index)
            FAIL("a predecessor is named twice");
        EdgeId moved = block->in[old];
        reader->graph->edges[block->in[old] = block->in[index]].position = old;
        reader->graph->edges[block->in[index] = moved].position = index;
    }
    finish_statement(reader);
}

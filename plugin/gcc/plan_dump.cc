// Prints the graph and the plan. The words differ from GIMPLE's, so that a search of the dump for
// "if", "goto" or "case" does not match these lines.
#include "gcc/plan_dump.h"

#include "gcc/common/statements.h"
#include "gcc/remarks.h"

namespace {

void print_operand(const char *prefix, tree operand) {
    fputs(prefix, dump_file);
    print_generic_expr(dump_file, operand, TDF_SLIM);
}

void print_test(BlockId id, gimple *branch) {
    fprintf(dump_file, "plan: test %u", id);
    if (gcond *condition = dyn_cast<gcond *>(branch)) {
        print_operand(" ", gimple_cond_lhs(condition));
        fprintf(dump_file, " %s", op_symbol_code(gimple_cond_code(condition)));
        print_operand(" ", gimple_cond_rhs(condition));
    } else if (gswitch *switch_statement = dyn_cast<gswitch *>(branch)) {
        print_operand(" ", gimple_switch_index(switch_statement));
    } else {
        print_operand(" *", gimple_goto_dest(branch));
    }
    fputc('\n', dump_file);
}

void print_cases(const CfgMap &map, BlockId id, gswitch *switch_statement) {
    for (unsigned i = 0; i < gimple_switch_num_labels(switch_statement); i++) {
        tree label = gimple_switch_label(switch_statement, i);
        fprintf(dump_file, "plan: when %u -> %u", id,
                map.get_id(gimple_switch_label_bb(cfun, switch_statement, i)));
        if (CASE_LOW(label))
            print_operand(" ", CASE_LOW(label));
        else
            fputs(" other", dump_file);
        if (CASE_HIGH(label))
            print_operand("..", CASE_HIGH(label));
        fputc('\n', dump_file);
    }
}

const char *get_edge_suffix(edge e) {
    return e->flags & EDGE_TRUE_VALUE    ? ":true"
           : e->flags & EDGE_FALSE_VALUE ? ":false"
           : e->flags & EDGE_EH          ? ":eh"
           : e->flags & EDGE_ABNORMAL    ? ":abnormal"
                                         : "";
}

void print_block(const Graph &graph, const CfgMap &map, BlockId id) {
    const Block &block = graph.blocks[id];
    basic_block bb = map.blocks[id];
    fprintf(dump_file, "plan: block %u bb %d loop %u ->", id, bb->index, block.loop);
    for (EdgeId e = block.first_out; e < block.first_out + block.out_count; e++)
        fprintf(dump_file, " %u%s", graph.edges[e].to, get_edge_suffix(map.edges[e]));
    if (location_t location = id == ENTRY_BLOCK_ID ? UNKNOWN_LOCATION : get_last_location(bb))
        fprintf(dump_file, " at %s:%d", LOCATION_FILE(location), LOCATION_LINE(location));
    fputc('\n', dump_file);
    if (gimple *branch = id == ENTRY_BLOCK_ID ? nullptr : get_branch_statement(bb)) {
        print_test(id, branch);
        if (gswitch *switch_statement = dyn_cast<gswitch *>(branch))
            print_cases(map, id, switch_statement);
    }
}

void print_version(const Plan &plan, VersionId id) {
    const Version &version = plan.versions.at[id];
    fprintf(dump_file, "plan: version %u of %u %s ->", id, version.block,
            version.decision.taken != NONE                                         ? "decided"
            : version.decision.dropped_operands || version.decision.two_way_switch ? "simplified"
                                                                                   : "same");
    for (uint32_t i = 0; i < version.edge_count; i++)
        fprintf(dump_file, " %u", plan_get_edges(&plan, id)[i].to);
    fputc('\n', dump_file);
}

} // namespace

void dump_plan(const Plan &plan, const CfgMap &map) {
    if (!dump_file || !(dump_flags & TDF_DETAILS))
        return;
    for (BlockId block = 0; block < plan.graph->block_count; block++) {
        print_block(*plan.graph, map, block);
        FOR_EACH_VERSION (id, &plan, block)
            print_version(plan, id);
    }
}

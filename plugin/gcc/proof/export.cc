// Statements, blocks and versions. Nothing here interprets a statement or looks at the core's
// terms, so that the validator also checks the importer.
#include "gcc/proof/export.h"

#include "gcc/common/statements.h"
#include "gcc/proof/alias_results.h"
#include "gcc/proof/tree_writer.h"

extern "C" {
#include "core/support/params.h"
}

namespace {

class Exporter {
  public:
    Exporter(FILE *out, const Plan &plan, const CfgMap &map)
        : out(out), plan(plan), map(map), trees(out) {}

    void write_function(int instance_number) {
        compute_decided_slice();
        fputs("{\"function\":", out);
        trees.write_string(function_name(cfun));
        fprintf(out,
                ",\"instance\":%d,\"is_big_endian\":%d,\"pointer_width\":%u,"
                "\"null_is_invalid\":%d,\"entry\":%u,\n\"blocks\":",
                instance_number, BYTES_BIG_ENDIAN, TYPE_PRECISION(ptr_type_node),
                flag_delete_null_pointer_checks != 0, plan.first[ENTRY_BLOCK_ID]);
        write_array(plan.graph->block_count, [&](BlockId id) { write_block(map.blocks[id]); });
        fputs(",\n\"versions\":", out);
        write_array(plan.versions.count, [&](VersionId id) { write_version(id); });
        fputs(",\n\"names\":", out);
        write_array(num_ssa_names, [&](unsigned version) { write_name(ssa_name(version)); });
        fputs(",\n", out);
        trees.write_tables();
        fputs("}\n", out);
    }

  private:
    FILE *out;
    const Plan &plan;
    const CfgMap &map;
    TreeWriter trees;
    hash_set<gimple *> decided_slice; // the statements whose results a decided branch uses

    void compute_decided_slice() {
        auto_vec<gimple *> worklist;
        for (VersionId id = 0; id < plan.versions.count; id++) {
            const Version &version = plan.versions.at[id];
            if (version.alive &&
                (!decision_is_undecided(version.decision) || version.decision.dropped_operands))
                worklist.safe_push(get_branch_statement(map.blocks[version.block]));
        }
        while (!worklist.is_empty()) {
            gimple *statement = worklist.pop();
            if (!statement || gimple_nop_p(statement) || decided_slice.add(statement))
                continue;
            ssa_op_iter iterator;
            use_operand_p use;
            FOR_EACH_PHI_OR_STMT_USE (use, statement, iterator, SSA_OP_USE)
                if (TREE_CODE(USE_FROM_PTR(use)) == SSA_NAME)
                    worklist.safe_push(SSA_NAME_DEF_STMT(USE_FROM_PTR(use)));
        }
    }

    void write_array(unsigned count, auto write_element) {
        JsonArray array(out);
        for (unsigned i = 0; i < count; i++) {
            array.begin_element();
            write_element(i);
        }
    }

    void write_key(const char *key) { fprintf(out, ",\"%s\":", key); }

    void write_member(const char *key, tree expression) {
        write_key(key);
        trees.write_expression(expression);
    }

    void write_ssa_version(const char *key, tree name) {
        if (name)
            fprintf(out, ",\"%s\":%u", key, SSA_NAME_VERSION(name));
    }

    void write_name(tree name) {
        if (!name || virtual_operand_p(name) ||
            (!SSA_NAME_IS_DEFAULT_DEF(name) && !gimple_bb(SSA_NAME_DEF_STMT(name)))) {
            fputs("null", out);
            return;
        }
        tree type = TREE_TYPE(name);
        fprintf(out, "{\"type\":%u,\"text\":", trees.get_type_index(type));
        trees.write_source_text(name);
        if (value_range::supports_type_p(type)) {
            value_range range(type);
            gimple_range_global(range, name);
            auto *call = dyn_cast<gcall *>(SSA_NAME_DEF_STMT(name));
            if (call && POINTER_TYPE_P(type) && gimple_call_nonnull_result_p(call))
                range.set_nonzero(type);
            write_key("range");
            trees.write_range(range);
        }
        fputc('}', out);
    }

    void write_assignment(gassign *assign) {
        tree source = gimple_assign_rhs1(assign);
        if (gimple_assign_single_p(assign)) {
            write_member("value", source);
        } else {
            write_key("value");
            trees.write_operation(gimple_assign_rhs_code(assign),
                                  TREE_TYPE(gimple_assign_lhs(assign)),
                                  gimple_assign_rhs1_ptr(assign), gimple_num_ops(assign) - 1);
        }
        if (gimple_vuse(assign) &&
            (gimple_assign_load_p(assign) || TREE_CODE(source) == STRING_CST)) {
            write_key("text");
            trees.write_source_text(source);
            write_key("aliases");
            write_alias_results(out, assign,
                                decided_slice.contains(assign)
                                    ? params.max_proof_memory_walk
                                    : params.max_proof_other_memory_walk);
        }
    }

    void write_call(gcall *call) {
        tree callee = gimple_call_fndecl(call);
        combined_fn function = gimple_call_combined_fn(call);
        write_key("callee");
        if (gimple_call_internal_p(call))
            trees.write_string(internal_fn_name(gimple_call_internal_fn(call)));
        else if (function != CFN_LAST)
            trees.write_string(built_in_names[DECL_FUNCTION_CODE(callee)] + strlen("BUILT_IN_"));
        else
            trees.write_source_text(gimple_call_fn(call));
        fprintf(out, ",\"is_builtin\":%d", function != CFN_LAST);
        // These builtins are declared const, but their results depend on how the code is optimized.
        bool is_query = function == CFN_BUILT_IN_CONSTANT_P ||
                        function == CFN_BUILT_IN_OBJECT_SIZE ||
                        function == CFN_BUILT_IN_DYNAMIC_OBJECT_SIZE;
        if (gimple_call_flags(call) & ECF_CONST && !gimple_vuse(call) && !is_query &&
            !gimple_call_chain(call) && (callee || function != CFN_LAST))
            fprintf(out, ",\"const_id\":%u", callee ? DECL_UID(callee) : 0);
        write_key("arguments");
        write_array(gimple_call_num_args(call),
                    [&](unsigned i) { trees.write_expression(gimple_call_arg(call, i)); });
    }

    void write_switch(gswitch *statement) {
        write_member("index", gimple_switch_index(statement));
        fprintf(out, ",\"default\":%u,\"cases\":",
                map.get_id(gimple_switch_default_bb(cfun, statement)));
        write_array(gimple_switch_num_labels(statement) - 1, [&](unsigned i) {
            tree label = gimple_switch_label(statement, i + 1);
            fprintf(out, "{\"to\":%u", map.get_id(label_to_block(cfun, CASE_LABEL(label))));
            write_member("low", CASE_LOW(label));
            write_member("high", CASE_HIGH(label));
            fputc('}', out);
        });
    }

    void write_condition(gcond *condition) {
        tree operands[] = {gimple_cond_lhs(condition), gimple_cond_rhs(condition)};
        write_key("condition");
        trees.write_operation(gimple_cond_code(condition), boolean_type_node, operands, 2);
        edge if_true, if_false;
        extract_true_false_edges_from_block(gimple_bb(condition), &if_true, &if_false);
        fprintf(out, ",\"if_true\":%u", map.get_id(if_true->dest));
    }

    void write_computed_goto(ggoto *jump) {
        write_member("destination", gimple_goto_dest(jump));
        write_key("labels");
        basic_block block = gimple_bb(jump);
        write_array(EDGE_COUNT(block->succs), [&](unsigned i) {
            basic_block target = EDGE_SUCC(block, i)->dest;
            tree label = gimple_label_label(as_a<glabel *>(*gsi_start_bb(target)));
            fprintf(out, "{\"to\":%u", map.get_id(target));
            write_member("address", build1(ADDR_EXPR, ptr_type_node, label));
            fputc('}', out);
        });
    }

    // A dereference, a nonnull argument or [[assume]] restricts the operands of STATEMENT.
    void write_inferred_ranges(gimple *statement) {
        gimple_infer_range inferred(statement);
        if (!inferred.num())
            return;
        write_key("inferred");
        write_array(inferred.num(), [&](unsigned i) {
            fprintf(out, "[%u,", SSA_NAME_VERSION(inferred.name(i)));
            trees.write_range(inferred.range(i));
            fputc(']', out);
        });
    }

    void write_statement(gimple *statement) {
        fprintf(out, "\n{\"code\":\"%s\"", gimple_code_name[gimple_code(statement)]);
        expanded_location location = expand_location(gimple_location(statement));
        if (is_ctrl_stmt(statement) && location.file) {
            fprintf(out, ",\"line\":%d,\"file\":", location.line);
            trees.write_string(location.file);
        }
        if (gimple_has_volatile_ops(statement))
            fputs(",\"is_volatile\":1", out);
        if (stmt_can_throw_internal(cfun, statement))
            fputs(",\"can_throw\":1", out);
        write_ssa_version("vuse", gimple_vuse(statement));
        write_ssa_version("vdef", gimple_vdef(statement));
        if (tree target = gimple_get_lhs(statement))
            write_member("target", target);
        if (auto *assign = dyn_cast<gassign *>(statement))
            write_assignment(assign);
        else if (auto *call = dyn_cast<gcall *>(statement))
            write_call(call);
        else if (auto *condition = dyn_cast<gcond *>(statement))
            write_condition(condition);
        else if (auto *switch_statement = dyn_cast<gswitch *>(statement))
            write_switch(switch_statement);
        else if (computed_goto_p(statement))
            write_computed_goto(as_a<ggoto *>(statement));
        write_key("results");
        {
            JsonArray results(out);
            ssa_op_iter iterator;
            tree name;
            FOR_EACH_SSA_TREE_OPERAND (name, statement, iterator, SSA_OP_DEF) {
                results.begin_element();
                fprintf(out, "%u", SSA_NAME_VERSION(name));
            }
        }
        write_inferred_ranges(statement);
        fputc('}', out);
    }

    void write_phi(gphi *phi) {
        fprintf(out, "{\"result\":%u,\"arguments\":", SSA_NAME_VERSION(gimple_phi_result(phi)));
        write_array(gimple_phi_num_args(phi),
                    [&](unsigned i) { trees.write_expression(gimple_phi_arg_def(phi, i)); });
        fputc('}', out);
    }

    void write_block(basic_block block) {
        auto_vec<gphi *> phis;
        auto_vec<gimple *> statements;
        if (block->index != ENTRY_BLOCK) {
            for (gphi_iterator at = gsi_start_phis(block); !gsi_end_p(at); gsi_next(&at))
                phis.safe_push(at.phi());
            for (gimple_stmt_iterator at = gsi_start_nondebug_after_labels_bb(block);
                 !gsi_end_p(at); gsi_next_nondebug(&at))
                statements.safe_push(*at);
        }
        fprintf(out, "\n{\"index\":%d,\"predecessors\":", block->index);
        write_array(EDGE_COUNT(block->preds),
                    [&](unsigned i) { fprintf(out, "%u", map.get_id(EDGE_PRED(block, i)->src)); });
        write_key("phis");
        write_array(phis.length(), [&](unsigned i) { write_phi(phis[i]); });
        write_key("statements");
        write_array(statements.length(), [&](unsigned i) { write_statement(statements[i]); });
        fputc('}', out);
    }

    void write_dropped_operands(const Version &version) {
        ConditionOperands operands =
            split_condition(as_a<gcond *>(get_branch_statement(map.blocks[version.block])));
        fprintf(out, ",\"dropped\":%u,\"is_conjunction\":%d,\"operands\":",
                version.decision.dropped_operands, operands.code == BIT_AND_EXPR);
        write_array(operands.count, [&](unsigned i) { trees.write_expression(operands.at[i]); });
    }

    void write_version(VersionId id) {
        const Version &version = plan.versions.at[id];
        if (!version.alive) {
            fputs("null", out);
            return;
        }
        fprintf(out, "\n{\"block\":%u,\"successors\":", version.block);
        write_array(version.edge_count,
                    [&](unsigned i) { fprintf(out, "%u", plan_get_edges(&plan, id)[i].to); });
        if (version.decision.two_way_switch)
            fprintf(out, ",\"two_way_value\":%" PRIu64, version.decision.two_way_switch->value);
        else if (version.decision.taken != NONE)
            fputs(",\"is_decided\":1", out);
        else if (version.decision.dropped_operands)
            write_dropped_operands(version);
        fputc('}', out);
    }
};

} // namespace

void export_proof_input(const Plan &plan, const CfgMap &map, const char *directory,
                        int instance_number) {
    char *path = xasprintf("%s/%s.%d.jtplugin%d.json", directory, lbasename(dump_base_name),
                           cfun->funcdef_no, instance_number);
    FILE *out = fopen(path, "w");
    if (out)
        Exporter(out, plan, map).write_function(instance_number);
    if (!out || ferror(out) | fclose(out))
        fatal_error(UNKNOWN_LOCATION, "jtplugin cannot write %qs for %<proof-dir%>: %m", path);
    free(path);
}

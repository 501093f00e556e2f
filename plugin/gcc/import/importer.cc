// Connects the parts of the import to each other and to the graph.
#include "gcc/import/importer.h"

#include "gcc/import/branches.h"
#include "gcc/import/summaries.h"
#include "gcc/import/undefined.h"
#include "gcc/import/warning_conditions.h"

Importer &Importer::get_importer(Graph *graph) { return *static_cast<Importer *>(graph->source); }

Importer::Importer(Graph &graph, const CfgMap &map, const Instance &instance)
    : values(graph, map, !instance.precedes_loop_optimizers), memory(values) {
    if (!instance.precedes_inlining)
        values.set_load_translator(&memory);
    graph.source = this;
    graph.list_phi_arguments = [](Graph *owner, const Term *phi, const Term **arguments) {
        get_importer(owner).values.translate_phi_arguments(phi, arguments);
    };
    graph.summarize_block = [](Graph *owner, BlockId block, BlockSummary *summary) {
        *summary = summarize_block(*owner, get_importer(owner).values.map, block);
    };
    graph.list_warning_conditions = [](Graph *owner, BlockId block, WarningConditions *conditions) {
        Importer &importer = get_importer(owner);
        list_warning_conditions(importer.values, importer.compared_addresses, block, conditions);
    };
    graph.has_diagnosed_function = unit_has_diagnosed_function();
    import_branches(values);
    mark_undefined_values(graph, map);
}

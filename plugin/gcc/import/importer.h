// Imports the current function as a graph, and serves the core's on-demand requests for it.
#ifndef JT_IMPORTER_H
#define JT_IMPORTER_H

#include "gcc/import/compared_addresses.h"
#include "gcc/import/memory_model.h"

extern "C" {
#include "core/support/instances.h"
}

class Importer {
  public:
    // GRAPH and MAP come from import_cfg. GRAPH is complete while the Importer lives.
    Importer(Graph &graph, const CfgMap &map, const Instance &instance);
    Importer(const Importer &) = delete;
    Importer &operator=(const Importer &) = delete;

  private:
    ValueTranslator values;
    MemoryModel memory;
    ComparedAddresses compared_addresses;

    static Importer &get_importer(Graph *graph);
};

#endif

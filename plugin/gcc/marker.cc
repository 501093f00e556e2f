// The markers are .ident directives, like GCC's own: every linker script already handles their
// section. docs/builds.md lists them, and scripts/jtplugin/verification.py reads them.
//
// LTO bytecode carries a marker as a top-level asm statement, which reaches the final binary even
// if the link lacks the plugin. The marker of the link does not, and so reveals that case.
#include "gcc/marker.h"

#include "gcc/common/gcc_headers.h"

extern "C" {
#include "core/support/options.h"
}

#define MARKER(event) "jtplugin " JTPLUGIN_VERSION ": " event

namespace {

bool has_pass_run;
asm_node *bytecode_marker;

void record_pass(void *pass, void *) {
    const char *name = static_cast<opt_pass *>(pass)->name;
    has_pass_run = has_pass_run || (name && !strcmp(name, "jtplugin"));
}

// Runs after parsing, because a precompiled header replaces the symbol table.
void add_bytecode_marker(void *, void *) {
    static const char directive[] = "\t.ident\t\"" MARKER("compiled for LTO") "\"";
    if (flag_generate_lto && !in_lto_p && !flag_no_ident)
        bytecode_marker =
            symtab->finalize_toplevel_asm(build_string(sizeof directive - 1, directive));
}

// The bytecode has been written. The machine code of a fat object needs no plugin in the link.
void clear_bytecode_marker(void *, void *) {
    if (bytecode_marker)
        bytecode_marker->asm_str = build_string(0, "");
}

const char *get_unit_marker() {
    if (in_lto_p && flag_generate_lto) // an incremental link, whose output is bytecode again
        return MARKER("compiled for LTO");
    if (in_lto_p)
        return has_pass_run ? MARKER("ran in the LTO link") : MARKER("loaded in the LTO link");
    if (!has_pass_run)
        return MARKER("loaded");
    return flag_generate_lto && !flag_fat_lto_objects ? MARKER("compiled for LTO") : MARKER("ran");
}

void emit_unit_marker(void *, void *) {
    if (!flag_no_ident && !flag_wpa)
        targetm.asm_out.output_ident(get_unit_marker());
}

} // namespace

void register_marker(const char *plugin_name) {
    register_callback(plugin_name, PLUGIN_PASS_EXECUTION, record_pass, nullptr);
    register_callback(plugin_name, PLUGIN_ALL_IPA_PASSES_START, add_bytecode_marker, nullptr);
    register_callback(plugin_name, PLUGIN_ALL_IPA_PASSES_END, clear_bytecode_marker, nullptr);
    register_callback(plugin_name, PLUGIN_FINISH_UNIT, emit_unit_marker, nullptr);
}

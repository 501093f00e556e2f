// Links each instance into the pass list and registers its dump.
#include "gcc/pipeline.h"

#include "gcc/dispatch_passes.h"
#include "gcc/loop_copy_pass.h"
#include "gcc/pass.h"
#include "gcc/stock_threaders.h"
#include "gcc/workaround_pass.h"

extern "C" {
#include "core/support/params.h"
}

namespace {

vec<opt_pass *> plugin_passes;

dump_file_info *get_dump(opt_pass *pass) {
    return g->get_dumps()->get_dump_file_info(pass->static_pass_number);
}

// Returns the pointer to the pass called NAME in its list. NUMBER counts those passes from 1.
opt_pass **find_link(const char *name, int number) {
    auto_vec<opt_pass **> links;
    collect_pass_links(name, links);
    if (int(links.length()) < number)
        fatal_error(UNKNOWN_LOCATION, "jtplugin: this GCC has no pass %qs", name);
    return links[number - 1];
}

// A pass that is registered late would get only the last of several -fopt-info flags.
void copy_remark_settings(dump_file_info *to, const dump_file_info *from) {
    to->alt_flags = from->alt_flags;
    to->alt_state = from->alt_state;
    to->alt_filename = from->alt_filename ? xstrdup(from->alt_filename) : nullptr;
}

// Links PASS before instance NEXT_PASS_NUMBER of NEXT_PASS. PLUGIN_PASS_MANAGER_SETUP cannot name
// all of the insertion points.
void link_pass(opt_pass *pass, const char *next_pass, int next_pass_number) {
    opt_pass **link = find_link(next_pass, next_pass_number);
    pass->next = *link;
    *link = pass;
}

// Links PASS and registers its dump, with NUMBER in its name.
void insert_pass(opt_pass *pass, int number, const char *next_pass, int next_pass_number) {
    link_pass(pass, next_pass, next_pass_number);
    pass->static_pass_number = number;
    g->get_dumps()->register_pass(pass);
    plugin_passes.safe_push(pass);
}

} // namespace

void install_pass(const char *plugin_name, const Options *options) {
    if (!params.keep_stock_threaders)
        disable_stock_threaders(plugin_name);
    for (const Instance &instance : instances) {
        link_pass(make_workaround_pass(instance), instance.next_pass, instance.next_pass_number);
        insert_pass(make_threading_pass(instance, *options), instance.number, instance.next_pass,
                    instance.next_pass_number);
    }
    // After the last VRP, which would turn the unreachable default back into a case.
    insert_pass(make_range_check_pass(*options), 6, "optimized", 1);
    insert_pass(make_dispatch_copy_pass(*options), 7, "barriers", 1);
    insert_pass(make_loop_copy_pass(*options), 8, "unswitch", 1);
    const dump_file_info *stock_dump = get_dump(*find_link("ethread", 1));
    for (opt_pass *pass : plugin_passes)
        copy_remark_settings(get_dump(pass), stock_dump);
}

void redirect_dumps(const char *file_name) {
    for (opt_pass *pass : plugin_passes) {
        dump_file_info *dump = get_dump(pass);
        if (dump->pstate && file_name)
            dump->pfilename = xstrdup(file_name);
        if (!dump->pstate || !dump->pfilename || dump->pstate > 0)
            continue;
        // GCC would truncate the file for each instance, so it is truncated here and appended to.
        dump->pstate = 1;
        std::string_view name = dump->pfilename;
        if (name == "stdout" || name == "stderr" || name == "-")
            continue;
        FILE *truncated = fopen(dump->pfilename, "w");
        if (!truncated)
            fatal_error(UNKNOWN_LOCATION, "jtplugin: cannot write the dump %qs: %m",
                        dump->pfilename);
        fclose(truncated);
    }
}

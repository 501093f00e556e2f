// The backward threaders are gated off. DOM and the RTL jump pass do more than threading, so they
// run with -fthread-jumps cleared instead.
#include "gcc/stock_threaders.h"

#include "gcc/function_effort.h"

namespace {

// The gate callback runs for every pass of every function, so it compares addresses, not names.
vec<opt_pass *> backward_threaders, dominator_passes, rtl_jump_passes, late_rtl_threaders;

int function_without_rtl_threading = -1; // a funcdef_no
bool is_flag_cleared;

void collect_from_list(opt_pass **link, const char *name, vec<opt_pass **> &links) {
    for (; *link; link = &(*link)->next) {
        if ((*link)->name && !strcmp((*link)->name, name))
            links.safe_push(link);
        collect_from_list(&(*link)->sub, name, links);
    }
}

void collect_passes(const char *name, vec<opt_pass *> &passes) {
    auto_vec<opt_pass **> links;
    collect_pass_links(name, links);
    for (opt_pass **link : links)
        passes.safe_push(*link);
}

bool is_replaced_pass(const vec<opt_pass *> &passes) {
    return passes.contains(current_pass) && get_function_effort() != EFFORT_STOCK;
}

bool is_suppressed_rtl_pass(const vec<opt_pass *> &passes) {
    return passes.contains(current_pass) && cfun->funcdef_no == function_without_rtl_threading;
}

void override_gate(void *gate, void *) {
    if (is_flag_cleared)
        flag_thread_jumps = 1;
    is_flag_cleared = flag_thread_jumps && (is_replaced_pass(dominator_passes) ||
                                            is_suppressed_rtl_pass(rtl_jump_passes));
    if (is_flag_cleared)
        flag_thread_jumps = 0;
    if (is_replaced_pass(backward_threaders) || is_suppressed_rtl_pass(late_rtl_threaders))
        *static_cast<bool *>(gate) = false;
}

} // namespace

void collect_pass_links(const char *name, vec<opt_pass **> &links) {
    collect_from_list(&g->get_passes()->all_small_ipa_passes, name, links);
    collect_from_list(&g->get_passes()->all_passes, name, links);
}

void disable_stock_threaders(const char *plugin_name) {
    for (const char *name : {"ethread", "thread", "threadfull"})
        collect_passes(name, backward_threaders);
    collect_passes("dom", dominator_passes);
    collect_passes("jump", rtl_jump_passes);
    collect_passes("jump_after_combine", late_rtl_threaders);
    register_callback(plugin_name, PLUGIN_OVERRIDE_GATE, override_gate, nullptr);
}

void suppress_rtl_threading() { function_without_rtl_threading = cfun->funcdef_no; }

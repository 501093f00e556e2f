// Remarks use source locations. They hold no block or SSA number, so dumps can be diffed.
#include "gcc/remarks.h"

namespace {

struct OwnedString {
    char *text;
    explicit OwnedString(char *allocated) : text(allocated) {}
    OwnedString(const OwnedString &) = delete;
    OwnedString &operator=(const OwnedString &) = delete;
    ~OwnedString() { free(text); }
};

const char *get_test_name(const Graph &graph, BlockId block) {
    const Branch *branch = graph.blocks[block].branch;
    if (!branch)
        return "function";
    TestKind kind = branch->test.kind;
    return kind == TEST_SWITCH ? "switch" : kind == TEST_COMPUTED_GOTO ? "computed goto" : "if";
}

void print_thread(const Graph &graph, const CfgMap &map, const Thread &thread, uint32_t number) {
    location_t location = find_end_location(map.blocks[thread.branch]);
    OwnedString cause(thread.source == NONE
                          ? xstrdup("on every path")
                          : xasprintf("on paths from line %d",
                                      LOCATION_LINE(find_end_location(map.blocks[thread.source]))));
    OwnedString description(xasprintf("%s%s decided %s", thread.is_operand ? "operand of " : "",
                                      get_test_name(graph, thread.branch), cause.text));
    print_thread_remark(location, number, description.text, thread);
}

// A limit of the search is shown only in dumps and by -fopt-info-missed-internals.
void print_rejection(const Graph &graph, const CfgMap &map, const Settings &settings,
                     const Report &report, BlockId block, Reason reason) {
    const char *setting = get_reason_remedy(reason, &settings);
    OwnedString remedy(setting ? xasprintf(" (%s allows it)", setting) : xstrdup(""));
    bool is_search_limit = get_reason_bit(reason) & SEARCH_REASONS;
    OwnedString benefit(
        is_search_limit || block == ENTRY_BLOCK_ID
            ? xstrdup("")
            : xasprintf("; would save %.2f per call", report.rejected_frequencies[block]));
    dump_printf_loc(MSG_MISSED_OPTIMIZATION |
                        (is_search_limit ? MSG_PRIORITY_INTERNALS : MSG_PRIORITY_USER_FACING),
                    dump_user_location_t::from_location_t(find_end_location(map.blocks[block])),
                    "jtplugin: %s refused: %s%s%s\n", get_test_name(graph, block),
                    get_reason_text(reason), remedy.text, benefit.text);
    OwnedString counter(xasprintf("Refused: %s", get_reason_text(reason)));
    statistics_counter_event(cfun, counter.text, 1);
}

} // namespace

location_t find_end_location(basic_block block) {
    constexpr int MAX_DOMINATORS = 4;
    for (int n = 0; n < MAX_DOMINATORS && block->index != ENTRY_BLOCK; n++) {
        if (location_t location = get_last_location(block))
            return location;
        block = get_immediate_dominator(CDI_DOMINATORS, block);
    }
    return DECL_SOURCE_LOCATION(current_function_decl);
}

void print_thread_remark(location_t location, uint32_t number, const char *description,
                         const Thread &thread) {
    if (!dump_enabled_p())
        return;
    if (LOCATION_LOCUS(location) == UNKNOWN_LOCATION)
        location = DECL_SOURCE_LOCATION(current_function_decl);
    OwnedString line(
        xasprintf("jtplugin: thread %u: %s; copies %u, size %+d, saves %.2f per call\n", number,
                  description, thread.copy_count, thread.growth, thread.decided_frequency));
    dump_printf_loc(MSG_OPTIMIZED_LOCATIONS, dump_user_location_t::from_location_t(location), "%s",
                    line.text);
    // GCC puts remarks in a dump only with -details, and the plain dump lists threads too.
    if (dump_file && !(dump_flags & MSG_OPTIMIZED_LOCATIONS))
        fprintf(dump_file, "%s:%d:%d: optimized: %s", LOCATION_FILE(location),
                LOCATION_LINE(location), LOCATION_COLUMN(location), line.text);
}

void print_report(const Graph &graph, const CfgMap &map, const Settings &settings,
                  const Report &report, uint32_t first_number) {
    statistics_counter_event(cfun, "Jumps threaded", int(report.threads.count));
    if (!dump_enabled_p())
        return;
    unsigned copy_count = 0, rejection_count = 0;
    int growth = 0;
    for (uint32_t i = 0; i < report.threads.count; i++) {
        print_thread(graph, map, report.threads.at[i], first_number + i);
        copy_count += report.threads.at[i].copy_count;
        growth += report.threads.at[i].growth;
    }
    for (BlockId block = 0; block < graph.block_count; block++)
        for (int reason = 0; reason < REASON_COUNT; reason++)
            if (report.rejections[block] & get_reason_bit(Reason(reason))) {
                print_rejection(graph, map, settings, report, block, Reason(reason));
                rejection_count++;
            }
    if (!dump_file)
        return;
    for (int reason = 0; reason < REASON_COUNT; reason++)
        if (report.rejections[ENTRY_BLOCK_ID] & get_reason_bit(Reason(reason)))
            fprintf(dump_file, "threaded less: %s\n", get_reason_text(Reason(reason)));
    fprintf(dump_file, "total: threads %u, copies %u, size %+d, refusals %u\n",
            report.threads.count, copy_count, growth, rejection_count);
}

void warn_about_unmet_request(const Graph &graph, const CfgMap &map, const Report &report,
                              BlockId block) {
    ReasonSet reasons = report.rejections[block] | report.rejections[ENTRY_BLOCK_ID];
    if (reasons & ~SEARCH_REASONS)
        reasons &= ~SEARCH_REASONS;
    warning_at(find_end_location(map.blocks[block]), OPT_Wattributes,
               "jtplugin: this %s is not fully threaded, despite %<#pragma jtplugin thread%>: %s",
               get_test_name(graph, block),
               reasons ? get_reason_text(Reason(ctz_hwi(reasons)))
                       : "some paths do not determine its outcome");
}

location_t get_last_location(basic_block block) {
    for (gimple_stmt_iterator at = gsi_last_nondebug_bb(block); !gsi_end_p(at);
         gsi_prev_nondebug(&at)) {
        location_t location = gimple_location(gsi_stmt(at));
        if (LOCATION_LOCUS(location) > BUILTINS_LOCATION && !gimple_clobber_p(gsi_stmt(at)))
            return location;
    }
    return UNKNOWN_LOCATION;
}

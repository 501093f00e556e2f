// Reports threads and rejections in dumps, -fopt-info remarks, statistics and timers.
#ifndef JT_REMARKS_H
#define JT_REMARKS_H

#include "gcc/common/cfg_map.h"

extern "C" {
#include "core/planner/report.h"
}

// Call this before the plan is applied. The threads of REPORT are numbered from FIRST_NUMBER.
void print_report(const Graph &graph, const CfgMap &map, const Settings &settings,
                  const Report &report, uint32_t first_number);

// Warns that the branch of BLOCK is not threaded as a pragma asks, with a reason from REPORT.
void warn_about_unmet_request(const Graph &graph, const CfgMap &map, const Report &report,
                              BlockId block);

// Prints the remark for THREAD, of which only the counts are used. DESCRIPTION says what it does.
void print_thread_remark(location_t location, uint32_t number, const char *description,
                         const Thread &thread);

// Returns the last location in BLOCK or, if it has none, in a nearby dominator.
[[nodiscard]] location_t find_end_location(basic_block block);

// GCC's listings of loops and SSA updates would hide the pass's own lines.
void run_without_dump(auto action) {
    FILE *saved_dump_file = dump_file;
    dump_file = nullptr;
    action();
    dump_file = saved_dump_file;
}

// Charges its lifetime to the row "jtplugin" of -ftime-report.
struct PassTimer {
    PassTimer() {
        if (g_timer)
            g_timer->push_client_item("jtplugin");
    }
    PassTimer(const PassTimer &) = delete;
    PassTimer &operator=(const PassTimer &) = delete;
    ~PassTimer() {
        if (g_timer)
            g_timer->pop_client_item();
    }
};

// Returns the last location of a statement in BLOCK, or UNKNOWN_LOCATION.
[[nodiscard]] location_t get_last_location(basic_block block);

#endif

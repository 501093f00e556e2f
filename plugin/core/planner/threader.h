/* The core's entry point: from a graph to a plan. */
#ifndef JT_THREADER_H
#define JT_THREADER_H

#include "core/planner/plan.h"
#include "core/planner/report.h"

/* Sets *REPORT. If that lists any thread, *PLAN is finished and is to be applied. */
void thread_graph(Graph *graph, const Settings *settings, Plan *plan, Report *report);

/* Whether a pragma asks for the branch of BLOCK to be threaded, and thread_graph has left a switch
   that runs in every iteration or has rejected a thread to an `if`. */
[[nodiscard]] bool is_request_unmet(const Graph *graph, const Plan *plan, const Report *report,
                                    BlockId block);

#endif

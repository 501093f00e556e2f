/* Threads that are required for diagnostics: without them GCC would report a call to a function
   with an error or warning attribute, or a use of an uninitialized value, on an infeasible path. */
#ifndef JT_DIAGNOSTICS_H
#define JT_DIAGNOSTICS_H

#include "core/planner/candidate_graph.h"

/* Whether the branch of BLOCK guards such a call or use. */
[[nodiscard]] bool guards_diagnostic(Graph *graph, BlockId block);

/* Whether CANDIDATE could remove a path to such a call or use. */
[[nodiscard]] bool is_required_for_diagnostics(const CandidateGraph *candidate);

#endif

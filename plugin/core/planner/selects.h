/* A select is a branch that only chooses between values. GCC can if-convert it to conditional
   moves as long as both arms lead to the same join block. */
#ifndef JT_SELECTS_H
#define JT_SELECTS_H

#include "core/planner/candidate.h"

[[nodiscard]] bool is_select(Graph *graph, BlockId block);

typedef struct {
    unsigned all, unpredictable;
} SelectCounts;

/* Prunes the paths of CANDIDATE that would separate the arms of a select. Predictable selects are
   included only if INCLUDES_PREDICTABLE. Returns the number of selects that were preserved. */
[[nodiscard]] SelectCounts prune_select_paths(Candidate *candidate, bool includes_predictable);

#endif

/* A graph that stores all its data instead of importing it on demand. */
#ifndef JT_STORED_GRAPH_H
#define JT_STORED_GRAPH_H

#include "core/ir/graph.h"

void stored_init(Graph *graph, Arena *arena, uint32_t blocks, uint32_t edges);

/* Replaces graph_finish, and finds dominators and loops. Each block but the entry must have a
   predecessor with a lower id. NO_LOOPS, if not null, marks blocks that must not head a loop. */
void stored_finish(Graph *graph, const bool *no_loops);

/* Gives each block with a negative frequency the one that the probabilities imply. */
void stored_estimate_frequencies(Graph *graph);

BlockSummary *stored_get_summary(Graph *graph, BlockId block);
WarningConditions *stored_get_warning_conditions(Graph *graph, BlockId block);

/* Returns the arguments of PHI, which are initially null. */
const Term **stored_get_arguments(Graph *graph, const Term *phi);

/* Whether each leaf of TERM is defined on every path to the end of BLOCK. */
bool stored_is_available(const Graph *graph, const Term *term, BlockId block);

#endif

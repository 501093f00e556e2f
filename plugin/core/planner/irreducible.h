/* Irreducible regions: cycles with several entries, as in a state machine written with gotos. They
   are not in the loop tree, and GCC's estimated profile drops the flow around them. */
#ifndef JT_IRREDUCIBLE_H
#define JT_IRREDUCIBLE_H

#include "core/ir/graph.h"

/* Sets Block.is_in_irreducible_region and Graph.irreducible_frequency. If REPAIRS_FREQUENCIES is
   set and the frequencies have lost flow, first computes them again from the probabilities. */
void analyze_irreducible_regions(Graph *graph, bool repairs_frequencies);

#endif

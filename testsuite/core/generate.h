/* Random graphs, with many correlated branches. */
#ifndef JT_GENERATE_H
#define JT_GENERATE_H

#include "core/ir/graph.h"
#include "core/support/settings.h"

void generate_graph(Graph *graph, Settings *settings, Arena *arena, uint64_t seed);

#endif

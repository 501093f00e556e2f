/* The result of the threader as text. */
#ifndef JT_PRINT_PLAN_H
#define JT_PRINT_PLAN_H

#include "core/planner/threader.h"

#include <stdio.h>

/* Prints threads, rejections and the versions that differ from their block. NAMES has the
   name of each block; if it is null, blocks are named as by text_write. */
void print_plan(const Graph *graph, const Plan *plan, const Report *report,
                const char *const *names, FILE *out);

#endif

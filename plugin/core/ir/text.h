/* A graph as text, for replaying a function without GCC. See docs/text-graph.md. */
#ifndef JT_TEXT_H
#define JT_TEXT_H

#include "core/ir/graph.h"
#include "core/support/settings.h"

#include <stdio.h>

/* X(keyword, member) for the boolean members of Block, BlockSummary and Settings. */
#define FOR_EACH_BLOCK_FLAG(X)                                                                     \
    X("cold", cold)                                                                                \
    X("selects_undefined", selects_undefined)                                                      \
    X("merges_undefined", merges_undefined) X("uses_undefined", uses_undefined)
#define FOR_EACH_SUMMARY_FLAG(X)                                                                   \
    X("uncopyable", uncopyable)                                                                    \
    X("trapping_test", has_trapping_test)                                                          \
    X("call", has_call)                                                                            \
    X("const_call", has_const_call)                                                                \
    X("effects", has_side_effects)                                                                 \
    X("diagnosed", calls_diagnosed_function) X("frees_used_pointer", frees_used_pointer)
#define FOR_EACH_SETTINGS_FLAG(X)                                                                  \
    X("for_size", for_size)                                                                        \
    X("no_vectorizer", is_vectorizer_disabled) X("measured", has_measured_profile)

extern const char *const ordering_names[IS_UNORDERED + 1];

/* Writes GRAPH to OUT. This computes all block summaries, false-warning conditions and PHI
   arguments. */
void text_write(Graph *graph, FILE *out);

/* Writes SETTINGS to OUT as one line, which must directly precede the graph. */
void text_write_settings(const Settings *settings, FILE *out);

#endif

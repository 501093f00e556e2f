/* Decisions about the jump tables that remain after threading. They make a portable switch
   interpreter run like its computed-goto form, which has no range check and a copy of the dispatch
   in each handler. */
#ifndef JT_DISPATCH_H
#define JT_DISPATCH_H

#include "core/ir/graph.h"
#include "core/support/settings.h"

/* Whether the range check of the jump table in BLOCK should be removed, at the cost of extending
   the table by ADDED_ENTRIES to the whole range of its index. */
[[nodiscard]] bool should_remove_range_check(const Graph *graph, const Settings *settings,
                                             BlockId block, uint64_t added_entries);

/* A jump back to the code that leads to a jump table. Frequencies are executions per call. */
typedef struct {
    uint32_t successor_count; /* of the jump table */
    int dispatch_size;        /* the instructions from the target of the jump to the table jump */
    double dispatch_frequency;
    double jump_frequency;
} DispatchJump;

/* Whether JUMP should be replaced by a copy of the dispatch, after SPENT instructions have been
   added to a function of FUNCTION_SIZE instructions in this way. */
[[nodiscard]] bool should_copy_dispatch(const Settings *settings, const DispatchJump *jump,
                                        int spent, int function_size);

#endif

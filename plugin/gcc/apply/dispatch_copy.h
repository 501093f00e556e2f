// Tail duplication of the code that leads to a jump table, in RTL after register allocation.
//
// In GIMPLE each copy of an N-way switch would need N edges and its own table. Here a copy is a few
// instructions, it shares the table, and it changes neither register allocation nor block order.
#ifndef JT_DISPATCH_COPY_H
#define JT_DISPATCH_COPY_H

#include "gcc/common/gcc_headers.h"

// A run of instructions without calls, from a label through unconditional jumps to a table jump.
struct Dispatch {
    rtx_insn *label;
    rtx_jump_insn *table_jump;
    int size; // in instructions
};

// Whether several table jumps may share one table on this target.
[[nodiscard]] bool can_share_jump_tables();

// Returns the dispatch that the unconditional jump JUMP leads to, if there is one of at most
// MAX_SIZE instructions that can be copied to its position.
[[nodiscard]] std::optional<Dispatch> find_dispatch(rtx_insn *jump, int max_size);

// Replaces JUMP by a copy of DISPATCH. The CFG must have been freed.
void copy_dispatch(rtx_insn *jump, const Dispatch &dispatch);

#endif

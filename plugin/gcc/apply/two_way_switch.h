// The `if` that replaces a switch whose index has one of two values.
#ifndef JT_TWO_WAY_SWITCH_H
#define JT_TWO_WAY_SWITCH_H

#include "gcc/common/gcc_headers.h"

// Ends BLOCK with a test of whether the index of ORIGINAL equals VALUE, and returns that test.
gcond *add_two_way_switch(basic_block block, gswitch *original, uint64_t value);

// Makes CONDITION test the flag from which its index was computed. SSA must be up to date.
void simplify_two_way_switch(gcond *condition);

#endif

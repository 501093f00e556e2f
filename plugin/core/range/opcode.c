/* The properties of each opcode. */
#include "core/range/opcode.h"

#define OP_INFO(name, text, operands, is_signed, is_commutative)                                   \
    {text, operands, is_signed, is_commutative},
const OpcodeInfo opcode_info[OP_COUNT] = {FOR_EACH_OPCODE(OP_INFO)};

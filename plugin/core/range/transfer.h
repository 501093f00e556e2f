/* Transfer functions of the unary and binary opcodes, except MEMBER. Operand ranges must not be
   empty. The operand of a unary opcode is passed twice. */
#ifndef JT_TRANSFER_H
#define JT_TRANSFER_H

#include "core/range/opcode.h"
#include "core/range/range.h"

/* Sets RESULT to the WIDTH-bit range of OP applied to A and B. RESULT is empty if OP is
   undefined for all operand values. */
void transfer_forward(Range *result, Opcode op, unsigned width, const Range *a, const Range *b);

/* Removes from OPERAND the values for which OP cannot yield a value of RESULT. IS_SECOND tells
   which operand it is, and OTHER is the range of the other one. */
void transfer_backward(Range *operand, Opcode op, bool is_second, const Range *result,
                       const Range *other);

#endif

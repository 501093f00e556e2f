// Identifies an external operation.
#ifndef JT_OPERATION_KEY_H
#define JT_OPERATION_KEY_H

#include "gcc/common/gcc_headers.h"

extern "C" {
#include "core/ir/external.h"
}

// What makes two external operations the same function.
struct OperationKey {
    enum Kind : uint8_t {
        EXPRESSION,   // CODE
        CALL,         // CODE, or the const function TARGET
        LOAD,         // the reference TARGET, with the operands in place of its SSA names
        ADDRESS_PLUS, // the id of an address plus an offset
        MAY_BE_EQUAL, // whether two addresses may be equal
    } kind;
    code_helper code;
    tree target;
    unsigned operand_count;
    // Those of the operands, and then that of the result. Null for an address id.
    tree types[MAX_EXTERNAL_OPERANDS + 1];
};

#endif

/* The opcodes of the IR. Operands are bit patterns; signedness belongs to the opcode. */
#ifndef JT_OPCODE_H
#define JT_OPCODE_H

/* X(name, text, operand count, operands are signed, is commutative) */
#define FOR_EACH_OPCODE(X)                                                                         \
    X(CONSTANT, "constant", 0, false, false)                                                       \
    X(OPAQUE, "opaque", 0, false, false)                                                           \
    X(PHI, "phi", 0, false, false)                                                                 \
    X(LABEL, "label", 0, false, false)                                                             \
    X(ADD, "add", 2, false, true)                                                                  \
    X(SUB, "sub", 2, false, false)                                                                 \
    X(MUL, "mul", 2, true, true)                                                                   \
    /* Signed overflow is undefined. */                                                            \
    X(ADD_EXACT, "add_exact", 2, true, true)                                                       \
    X(SUB_EXACT, "sub_exact", 2, true, false)                                                      \
    X(MUL_EXACT, "mul_exact", 2, true, true)                                                       \
    /* Adds a signed offset without wrapping. The result is non-null if the pointer is. */         \
    X(POINTER_ADD, "pointer_add", 2, false, false)                                                 \
    /* The difference of the unsigned operands fits the signed result. */                          \
    X(POINTER_SUB, "pointer_sub", 2, false, false)                                                 \
    X(UDIV, "udiv", 2, false, false)                                                               \
    X(SDIV, "sdiv", 2, true, false)                                                                \
    X(UREM, "urem", 2, false, false)                                                               \
    X(SREM, "srem", 2, true, false)                                                                \
    X(AND, "and", 2, false, true)                                                                  \
    X(OR, "or", 2, false, true)                                                                    \
    X(XOR, "xor", 2, false, true)                                                                  \
    /* The shift count has the operand's width. A count >= that width yields any value. */         \
    X(SHL, "shl", 2, true, false)                                                                  \
    X(USHR, "ushr", 2, false, false)                                                               \
    X(SSHR, "sshr", 2, true, false)                                                                \
    X(UMIN, "umin", 2, false, true)                                                                \
    X(UMAX, "umax", 2, false, true)                                                                \
    X(SMIN, "smin", 2, true, true)                                                                 \
    X(SMAX, "smax", 2, true, true)                                                                 \
    X(ABS, "abs", 1, true, false)                                                                  \
    X(FABS, "fabs", 1, false, false)                                                               \
    /* The identity on one bit; see term_build_quiet_comparison. */                                \
    X(QUIET, "quiet", 1, false, false)                                                             \
    X(ZEXT, "zext", 1, false, false)                                                               \
    X(SEXT, "sext", 1, true, false)                                                                \
    X(TRUNC, "trunc", 1, false, false)                                                             \
    /* These yield an Ordering. Floats are IEEE binary32 or binary64 patterns. */                  \
    X(UCMP, "ucmp", 2, false, false)                                                               \
    X(SCMP, "scmp", 2, true, false)                                                                \
    X(FCMP, "fcmp", 2, false, false)                                                               \
    /* MEMBER tests the operand against Term.set. */                                               \
    X(MEMBER, "in", 1, false, false)                                                               \
    /* An ExternalOperation, which gives the number of operands. */                                \
    X(EXTERNAL, "external", 0, false, false)                                                       \
    X(SELECT, "select", 3, false, false)

#define OP_ENUMERATOR(name, text, operands, is_signed, is_commutative) OP_##name,
typedef enum : unsigned char { FOR_EACH_OPCODE(OP_ENUMERATOR) } Opcode;
constexpr unsigned OP_COUNT = OP_SELECT + 1;

/* A switch on an Opcode that yields a value has no default label, so a new opcode does not
   compile until each such switch handles it. */
#pragma GCC diagnostic error "-Wswitch"

/* The opcodes that have no transfer function: leaves, constants, and those with a payload. */
#define CASE_STRUCTURAL_OP                                                                         \
    case OP_CONSTANT:                                                                              \
    case OP_OPAQUE:                                                                                \
    case OP_PHI:                                                                                   \
    case OP_LABEL:                                                                                 \
    case OP_MEMBER:                                                                                \
    case OP_EXTERNAL:                                                                              \
    case OP_SELECT

typedef struct {
    const char *name;
    unsigned operand_count;
    bool is_signed, is_commutative;
} OpcodeInfo;

extern const OpcodeInfo opcode_info[OP_COUNT];

/* The result of a comparison. */
typedef enum : unsigned { IS_LESS, IS_EQUAL, IS_GREATER, IS_UNORDERED } Ordering;
constexpr unsigned ORDERING_WIDTH = 2;

/* Bits of a mask of orderings. */
enum {
    IF_LESS = 1 << IS_LESS,
    IF_EQUAL = 1 << IS_EQUAL,
    IF_GREATER = 1 << IS_GREATER,
    IF_UNORDERED = 1 << IS_UNORDERED,
    IF_ORDERED = IF_LESS | IF_EQUAL | IF_GREATER
};

static inline bool opcode_is_comparison(Opcode op) {
    return op == OP_UCMP || op == OP_SCMP || op == OP_FCMP;
}

/* Returns the equivalent of ORDERINGS for swapped operands. */
static inline unsigned swap_orderings(unsigned orderings) {
    return (orderings & (IF_EQUAL | IF_UNORDERED)) | (orderings & IF_LESS ? IF_GREATER : 0) |
           (orderings & IF_GREATER ? IF_LESS : 0);
}

#endif

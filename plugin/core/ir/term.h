/* Terms: the values that branches depend on, as hash-consed expressions over leaves.

   A leaf is a PHI or an opaque value, and belongs to the block that defines it. Any other term
   is a pure function of its leaves and belongs to no block. Equal operations on equal operands
   are therefore the same term, and only a leaf has a global range. A null term means "not
   representable": every constructor returns null if an operand is null. */
#ifndef JT_TERM_H
#define JT_TERM_H

#include "core/ir/external.h"
#include "core/range/opcode.h"
#include "core/range/range.h"
#include "core/support/arena.h"

typedef uint32_t BlockId;
#define NONE UINT32_MAX

constexpr unsigned MAX_TERM_LEAVES = 8;

typedef struct Assumption Assumption;
typedef struct Term Term;
struct Term {
    Opcode op;
    uint32_t id; /* a deterministic order, independent of addresses */
    uint8_t width, size, leaf_count, operand_count;
    bool has_phi, has_relation;
    BlockId block;   /* the defining block of a leaf or NONE; the target of a label */
    uint32_t origin; /* PHI: its index in Graph.source */
    const Term *operands[3];
    const Term *leaves[MAX_TERM_LEAVES];
    uint64_t leaf_bits; /* a Bloom filter of the leaves, for a fast disjointness test */
    const Range *set;   /* MEMBER: the set. A leaf: its range, or null. */
    union {
        uint64_t constant;
        ExternalOperation *operation;
        const Term **arguments;  /* PHI: see graph_get_phi_arguments */
        const Term *placeholder; /* OPAQUE: see term_get_placeholder */
    };
    union {
        const Term *next_in_bucket;
        const Assumption *assumptions; /* of a leaf; see graph_add_assumption */
    };
};

typedef struct {
    Arena *arena;
    uint32_t count, bucket_count;
    const Term **buckets;
} TermTable;

/* The value of TERM is in SET. */
typedef struct {
    const Term *term;
    const Range *set;
} Constraint;

constexpr Constraint NO_CONSTRAINT = {};

const Term *term_build_constant(TermTable *terms, unsigned width, uint64_t pattern);
const Term *term_build_opaque(TermTable *terms, unsigned width, BlockId block, const Range *range);
const Term *term_build_label(TermTable *terms, unsigned width, BlockId target);

const Term *term_build_phi(TermTable *terms, unsigned width, BlockId block, const Range *range,
                           uint32_t origin);

/* Returns a leaf without a defining block, which represents the value that OPAQUE receives later
   on the path. */
const Term *term_get_placeholder(TermTable *terms, const Term *opaque);

const Term *term_build_unary(TermTable *terms, Opcode op, unsigned width, const Term *a);
const Term *term_build_binary(TermTable *terms, Opcode op, const Term *a, const Term *b);
const Term *term_build_conversion(TermTable *terms, const Term *a, unsigned width, bool is_signed);
const Term *term_build_select(TermTable *terms, const Term *condition, const Term *if_true,
                              const Term *if_false);
const Term *term_build_external(TermTable *terms, ExternalOperation *operation,
                                const Term *const *operands);

/* These build one-bit terms. SET must have an exact complement; see range_complement. */
const Term *term_build_membership(TermTable *terms, const Term *a, const Range *set);
const Term *term_build_comparison(TermTable *terms, Opcode op, unsigned orderings, const Term *a,
                                  const Term *b);

/* Builds an OP_FCMP comparison that does not signal on a NaN. The result that includes
   IS_UNORDERED constrains only the returned term, so it cannot decide a signaling comparison. */
const Term *term_build_quiet_comparison(TermTable *terms, unsigned orderings, const Term *a,
                                        const Term *b);

/* Returns TERM with each leaves[I] replaced by REPLACEMENTS[I], all simultaneously. */
const Term *term_substitute(TermTable *terms, const Term *term, const Term *const *replacements);

static inline bool term_has_leaf(const Term *term, const Term *leaf) {
    for (unsigned i = 0; i < term->leaf_count; i++)
        if (term->leaves[i] == leaf)
            return true;
    return false;
}

#endif

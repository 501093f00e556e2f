/* Term construction: hash-consing, constant folding and canonicalization of comparisons. */
#include "core/ir/term.h"

#include "core/range/compare.h"
#include "core/range/transfer.h"
#include "core/support/assertions.h"
#include "core/support/params.h"

static Term *allocate_term(TermTable *terms, Opcode op, unsigned width) {
    JT_ASSERT(width >= 1 && width <= MAX_WIDTH, "%s term of %u bits", opcode_info[op].name, width);
    Term *term = NEW(terms->arena, Term, 1);
    term->op = op;
    term->id = terms->count++;
    term->width = (uint8_t)width;
    term->size = 1;
    term->block = NONE;
    return term;
}

static Term *allocate_leaf(TermTable *terms, Opcode op, unsigned width, BlockId block,
                           const Range *range) {
    Term *leaf = allocate_term(terms, op, width);
    leaf->block = block;
    leaf->leaves[leaf->leaf_count++] = leaf;
    leaf->leaf_bits = UINT64_C(1) << leaf->id % 64;
    if (range && range->count && !range_is_varying(range))
        leaf->set = range_clone(terms->arena, range);
    return leaf;
}

const Term *term_build_opaque(TermTable *terms, unsigned width, BlockId block, const Range *range) {
    return allocate_leaf(terms, OP_OPAQUE, width, block, range);
}

const Term *term_build_phi(TermTable *terms, unsigned width, BlockId block, const Range *range,
                           uint32_t origin) {
    Term *phi = allocate_leaf(terms, OP_PHI, width, block, range);
    phi->has_phi = true;
    phi->origin = origin;
    return phi;
}

const Term *term_get_placeholder(TermTable *terms, const Term *opaque) {
    JT_ASSERT(opaque->op == OP_OPAQUE, "term %u is not opaque", opaque->id);
    if (!opaque->placeholder)
        ((Term *)opaque)->placeholder = term_build_opaque(terms, opaque->width, NONE, opaque->set);
    return opaque->placeholder;
}

/* The hash key of a term that is not a leaf. */
typedef struct {
    Opcode op;
    unsigned width;
    const Term *operands[3];
    const Range *set;
    ExternalOperation *operation;
    uint64_t constant;
} TermKey;

static const Term **get_bucket(const TermTable *terms, Opcode op, const Term *const *operands,
                               const Range *set, uint64_t constant) {
    uint64_t hash = op + (op == OP_EXTERNAL ? 0 : constant * 64);
    for (unsigned i = 0; i < 2 && operands[i]; i++)
        hash = hash * 1021 + operands[i]->id;
    if (set)
        hash = hash * 1021 + set->intervals[0].lo * 31 + set->intervals[0].hi;
    return &terms->buckets[(hash * UINT64_C(0x9e3779b97f4a7c15)) >> 32 & (terms->bucket_count - 1)];
}

static void link_term(TermTable *terms, Term *term) {
    const Term **bucket = get_bucket(terms, term->op, term->operands, term->set, term->constant);
    term->next_in_bucket = *bucket;
    *bucket = term;
}

static void grow_buckets(TermTable *terms) {
    const Term **old_buckets = terms->buckets;
    uint32_t old_count = terms->bucket_count;
    terms->bucket_count = old_count ? old_count * 4 : 64;
    terms->buckets = NEW(terms->arena, const Term *, terms->bucket_count);
    for (uint32_t i = 0; i < old_count; i++)
        for (const Term *term = old_buckets[i], *next; term; term = next) {
            next = term->next_in_bucket;
            link_term(terms, (Term *)term);
        }
}

static bool matches_key(const Term *term, const TermKey *key) {
    return term->op == key->op && term->width == key->width &&
           term->operands[0] == key->operands[0] && term->operands[1] == key->operands[1] &&
           term->operands[2] == key->operands[2] &&
           (key->operation ? term->operation == key->operation : term->constant == key->constant) &&
           (!key->set || range_is_equal(term->set, key->set));
}

/* Adds the leaves, flags and size of OPERAND to TERM. Returns false if TERM exceeds a limit. */
static bool merge_operand_properties(Term *term, const Term *operand) {
    for (unsigned i = 0; i < operand->leaf_count; i++) {
        if (term_has_leaf(term, operand->leaves[i]))
            continue;
        if (term->leaf_count == MAX_TERM_LEAVES)
            return false;
        term->leaves[term->leaf_count++] = operand->leaves[i];
    }
    term->leaf_bits |= operand->leaf_bits;
    term->has_phi |= operand->has_phi;
    term->has_relation |= operand->has_relation;
    term->size += operand->size;
    return term->size <= params.max_term_size;
}

static const Term *intern_term(TermTable *terms, const TermKey *key) {
    if (terms->count >= terms->bucket_count)
        grow_buckets(terms);
    const Term *found = *get_bucket(terms, key->op, key->operands, key->set, key->constant);
    for (; found; found = found->next_in_bucket)
        if (matches_key(found, key))
            return found;

    Term *term = allocate_term(terms, key->op, key->width);
    unsigned variable_operands = 0;
    for (unsigned i = 0; i < 3 && key->operands[i]; i++) {
        if (!merge_operand_properties(term, term->operands[i] = key->operands[i]))
            return nullptr;
        term->operand_count++;
        variable_operands += key->operands[i]->leaf_count != 0;
    }
    term->has_relation |= (key->op == OP_UCMP || key->op == OP_SCMP) && variable_operands == 2;
    if (key->operation)
        term->operation = key->operation;
    else
        term->constant = key->constant;
    if (key->set)
        term->set = range_clone(terms->arena, key->set);
    if (key->op == OP_LABEL)
        term->block = (BlockId)key->constant;
    link_term(terms, term);
    return term;
}

const Term *term_build_constant(TermTable *terms, unsigned width, uint64_t pattern) {
    return intern_term(
        terms,
        &(TermKey){.op = OP_CONSTANT, .width = width, .constant = pattern & get_width_mask(width)});
}

const Term *term_build_label(TermTable *terms, unsigned width, BlockId target) {
    return intern_term(terms, &(TermKey){.op = OP_LABEL, .width = width, .constant = target});
}

static bool is_constant(const Term *term) { return term->op == OP_CONSTANT; }

static const Term *fold_constants(TermTable *terms, Opcode op, unsigned width, const Term *a,
                                  const Term *b) {
    Range left, right, result;
    range_set(&left, a->width, a->constant, a->constant);
    range_set(&right, b->width, b->constant, b->constant);
    transfer_forward(&result, op, width, &left, &right);
    return range_is_constant(&result) ? term_build_constant(terms, width, result.intervals[0].lo)
                                      : nullptr;
}

const Term *term_build_unary(TermTable *terms, Opcode op, unsigned width, const Term *a) {
    if (!a)
        return nullptr;
    JT_ASSERT(opcode_info[op].operand_count == 1, "opcode %s is not unary", opcode_info[op].name);
    JT_ASSERT(op == OP_TRUNC                   ? width < a->width
              : op == OP_ZEXT || op == OP_SEXT ? width > a->width
                                               : width == a->width,
              "%s from %d to %u bits", opcode_info[op].name, a->width, width);
    if (is_constant(a))
        return fold_constants(terms, op, width, a, a);
    if ((a->op == OP_ZEXT || a->op == OP_SEXT) && (op == OP_TRUNC || op == OP_SEXT || op == a->op))
        return term_build_conversion(terms, a->operands[0], width, a->op == OP_SEXT);
    return intern_term(terms, &(TermKey){.op = op, .width = width, .operands = {a}});
}

const Term *term_build_conversion(TermTable *terms, const Term *a, unsigned width, bool is_signed) {
    if (!a || a->width == width)
        return a;
    return term_build_unary(terms,
                            width < a->width ? OP_TRUNC
                            : is_signed      ? OP_SEXT
                                             : OP_ZEXT,
                            width, a);
}

/* Returns A or B if the constant B makes that the result of OP, and otherwise null. */
static const Term *simplify_constant_operand(Opcode op, const Term *a, const Term *b) {
    bool is_zero = b->constant == 0, is_all_ones = b->constant == get_width_mask(b->width);
    switch (op) {
    case OP_AND:
        return is_zero ? b : is_all_ones ? a : nullptr;
    case OP_OR:
        return is_zero ? a : is_all_ones ? b : nullptr;
    case OP_ADD:
    case OP_ADD_EXACT:
    case OP_POINTER_ADD:
    case OP_SUB:
    case OP_SUB_EXACT:
    case OP_XOR:
    case OP_SHL:
    case OP_USHR:
    case OP_SSHR:
        return is_zero ? a : nullptr;
    default:
        return nullptr;
    }
}

/* The canonical order has constants last, and other operands by ascending id. */
static bool should_swap_operands(const Term *a, const Term *b) {
    return is_constant(a) || (!is_constant(b) && a->id > b->id);
}

/* Returns the pointer of which TERM is a constant offset, and sets *OFFSET. */
static const Term *split_pointer_offset(const Term *term, uint64_t *offset) {
    bool has_offset = term->op == OP_POINTER_ADD && is_constant(term->operands[1]);
    *offset = has_offset ? term->operands[1]->constant : 0;
    return has_offset ? term->operands[0] : term;
}

/* Simplifies OP on A and B if it only involves constant offsets from one pointer. Otherwise returns
   null. */
static const Term *combine_pointer_offsets(TermTable *terms, Opcode op, const Term *a,
                                           const Term *b) {
    if (a->op != OP_POINTER_ADD && b->op != OP_POINTER_ADD)
        return nullptr;
    uint64_t a_offset, b_offset;
    const Term *base = split_pointer_offset(a, &a_offset);
    WideInt first = extend_pattern(a_offset, a->width, true);
    if (op == OP_POINTER_ADD && base != a && is_constant(b)) {
        WideInt sum = first + extend_pattern(b->constant, b->width, true);
        const Term *offset = term_build_constant(terms, a->width, (uint64_t)sum);
        return extend_pattern(offset->constant, a->width, true) == sum
                   ? term_build_binary(terms, op, base, offset)
                   : nullptr;
    }
    if (base != split_pointer_offset(b, &b_offset))
        return nullptr;
    WideInt second = extend_pattern(b_offset, b->width, true);
    if (op == OP_UCMP)
        return term_build_constant(terms, ORDERING_WIDTH,
                                   first < second   ? IS_LESS
                                   : first > second ? IS_GREATER
                                                    : IS_EQUAL);
    return op == OP_POINTER_SUB || op == OP_SUB
               ? term_build_constant(terms, a->width, a_offset - b_offset)
               : nullptr;
}

const Term *term_build_binary(TermTable *terms, Opcode op, const Term *a, const Term *b) {
    JT_ASSERT(opcode_info[op].operand_count == 2, "opcode %s is not binary", opcode_info[op].name);
    if (!a || !b || a->width != b->width)
        return nullptr;
    unsigned width = opcode_is_comparison(op) ? ORDERING_WIDTH : a->width;
    if (is_constant(a) && is_constant(b))
        return fold_constants(terms, op, width, a, b);
    if (opcode_info[op].is_commutative && should_swap_operands(a, b))
        return term_build_binary(terms, op, b, a);
    /* Both orders of the operands share one term. In two bits, 2 - x swaps less and greater. */
    if (op == OP_FCMP && !is_constant(a) && should_swap_operands(a, b))
        return term_build_binary(terms, OP_SUB, term_build_constant(terms, width, IS_GREATER),
                                 term_build_binary(terms, op, b, a));
    if (a == b && (op == OP_UCMP || op == OP_SCMP))
        return term_build_constant(terms, width, IS_EQUAL);
    if (a == b && op == OP_FCMP)
        return term_build_select(terms, term_build_comparison(terms, op, IF_UNORDERED, a, a),
                                 term_build_constant(terms, width, IS_UNORDERED),
                                 term_build_constant(terms, width, IS_EQUAL));
    if (a == b && (op == OP_SUB || op == OP_SUB_EXACT || op == OP_POINTER_SUB || op == OP_XOR))
        return term_build_constant(terms, width, 0);
    const Term *reassociated = combine_pointer_offsets(terms, op, a, b);
    if (reassociated)
        return reassociated;
    const Term *simplified = is_constant(b) ? simplify_constant_operand(op, a, b) : nullptr;
    return simplified
               ? simplified
               : intern_term(terms, &(TermKey){.op = op, .width = width, .operands = {a, b}});
}

const Term *term_build_select(TermTable *terms, const Term *condition, const Term *if_true,
                              const Term *if_false) {
    if (!condition || !if_true || !if_false || if_true->width != if_false->width)
        return nullptr;
    JT_ASSERT(condition->width == 1, "the condition of a select has %d bits", condition->width);
    if (is_constant(condition) || if_true == if_false)
        return is_constant(condition) && condition->constant ? if_true : if_false;
    return intern_term(terms, &(TermKey){.op = OP_SELECT,
                                         .width = if_true->width,
                                         .operands = {condition, if_true, if_false}});
}

const Term *term_build_external(TermTable *terms, ExternalOperation *operation,
                                const Term *const *operands) {
    JT_ASSERT(operation->operand_count >= 1 && operation->operand_count <= MAX_EXTERNAL_OPERANDS,
              "an external operation has %u operands", operation->operand_count);
    TermKey key = {.op = OP_EXTERNAL, .width = operation->width, .operation = operation};
    uint64_t constants[MAX_EXTERNAL_OPERANDS], result;
    unsigned widths[MAX_EXTERNAL_OPERANDS];
    bool are_constant = true;
    for (unsigned i = 0; i < operation->operand_count; i++) {
        if (!(key.operands[i] = operands[i]))
            return nullptr;
        are_constant &= is_constant(operands[i]);
        constants[i] = operands[i]->constant;
        widths[i] = operands[i]->width;
    }
    return are_constant && external_fold(operation, constants, widths, &result)
               ? term_build_constant(terms, operation->width, result)
               : intern_term(terms, &key);
}

const Term *term_build_membership(TermTable *terms, const Term *a, const Range *set) {
    if (!a)
        return nullptr;
    JT_ASSERT(a->width == set->width, "membership of a %d-bit term in a %u-bit set", a->width,
              set->width);
    if (is_constant(a) || !set->count || range_is_varying(set))
        return term_build_constant(terms, 1, range_contains(set, is_constant(a) ? a->constant : 0));
    if (a->width == 1 && set->intervals[0].lo == 1)
        return a;
    Range operand_set;
    if (a->op == OP_MEMBER) {
        range_complement(&operand_set, a->set);
    } else if (a->op == OP_ZEXT) {
        range_set_varying(&operand_set, a->operands[0]->width);
        range_intersect(&operand_set, set);
    } else {
        return intern_term(terms,
                           &(TermKey){.op = OP_MEMBER, .width = 1, .operands = {a}, .set = set});
    }
    return operand_set.count < MAX_INTERVALS
               ? term_build_membership(terms, a->operands[0], &operand_set)
               : nullptr;
}

const Term *term_build_comparison(TermTable *terms, Opcode op, unsigned orderings, const Term *a,
                                  const Term *b) {
    if (!a || !b || a->width != b->width)
        return nullptr;
    if (should_swap_operands(a, b) && !is_constant(b))
        return term_build_comparison(terms, op, swap_orderings(orderings), b, a);
    Range set;
    if (is_constant(b)) {
        Range constant;
        range_set(&constant, b->width, b->constant, b->constant);
        compute_comparison_operand(&set, op, orderings, &constant);
        return term_build_membership(terms, a, &set);
    }
    if (op == OP_FCMP && a == b) {
        /* A float equals itself exactly when it is ordered with zero. */
        orderings = (orderings & IF_UNORDERED) | (orderings & IF_EQUAL ? IF_ORDERED : 0);
        return term_build_comparison(terms, op, orderings, a,
                                     term_build_constant(terms, a->width, 0));
    }
    if (op == OP_SCMP && orderings == swap_orderings(orderings))
        op = OP_UCMP;
    range_set_orderings(&set, orderings);
    return term_build_membership(terms, term_build_binary(terms, op, a, b), &set);
}

const Term *term_build_quiet_comparison(TermTable *terms, unsigned orderings, const Term *a,
                                        const Term *b) {
    if (orderings & IF_UNORDERED)
        return term_build_unary(terms, OP_QUIET, 1,
                                term_build_comparison(terms, OP_FCMP, orderings, a, b));
    const Term *inverse =
        term_build_quiet_comparison(terms, orderings ^ (IF_ORDERED | IF_UNORDERED), a, b);
    return term_build_comparison(terms, OP_UCMP, IF_EQUAL, inverse,
                                 term_build_constant(terms, 1, 0));
}

static const Term *substitute_leaves(TermTable *terms, const Term *term, const Term *root,
                                     const Term *const *replacements) {
    for (unsigned i = 0; i < root->leaf_count; i++)
        if (term == root->leaves[i])
            return replacements[i];
    const Term *operands[3] = {};
    bool changed = false;
    for (unsigned i = 0; i < term->operand_count; i++) {
        operands[i] = substitute_leaves(terms, term->operands[i], root, replacements);
        changed |= operands[i] != term->operands[i];
    }
    if (!changed)
        return term;
    switch (term->op) {
    case OP_MEMBER:
        return term_build_membership(terms, operands[0], term->set);
    case OP_EXTERNAL:
        return term_build_external(terms, term->operation, operands);
    case OP_SELECT:
        return term_build_select(terms, operands[0], operands[1], operands[2]);
    default:
        return term->operand_count == 1
                   ? term_build_unary(terms, term->op, term->width, operands[0])
                   : term_build_binary(terms, term->op, operands[0], operands[1]);
    }
}

const Term *term_substitute(TermTable *terms, const Term *term, const Term *const *replacements) {
    return substitute_leaves(terms, term, term, replacements);
}

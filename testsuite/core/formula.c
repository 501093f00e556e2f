/* Builds random terms through every constructor. */
#include "formula.h"

#include "core/verify/concrete.h"
#include "external_model.h"
#include "sample.h"

static Formula *wrap_term(const TermPool *pool, const Term *term) {
    Formula *formula = NEW(pool->terms->arena, Formula, 1);
    formula->term = term;
    formula->operation.width = term ? term->width : 0;
    return formula;
}

static Formula *build_operation(const TermPool *pool, const Term *term, Opcode op, unsigned width,
                                const Formula *a, const Formula *b) {
    Formula *formula = wrap_term(pool, term);
    formula->operation = (Term){.op = op, .width = (uint8_t)width, .operands = {&a->operation}};
    formula->operation.operand_count = b ? 2 : 1;
    formula->operands[0] = a;
    formula->operands[1] = b;
    return formula;
}

static const Formula *generate_constant(const TermPool *pool, unsigned width) {
    return wrap_term(pool, term_build_constant(pool->terms, width, sample_pattern(width)));
}

static const Formula *convert_width(const TermPool *pool, const Formula *a, unsigned width) {
    bool is_signed = sample_chance(50);
    if (a->operation.width == width)
        return a;
    Opcode op = width < a->operation.width ? OP_TRUNC : is_signed ? OP_SEXT : OP_ZEXT;
    return build_operation(pool, term_build_conversion(pool->terms, a->term, width, is_signed), op,
                           width, a, nullptr);
}

/* Later terms are preferred: in a graph they are defined nearer to the use. */
static const Term *choose_term(const TermPool *pool) {
    uint32_t choice_count = sample_chance(50) ? MIN(pool->count, 3) : pool->count;
    return pool->at[pool->count - 1 - sample_below(choice_count)];
}

static const Formula *choose_operand(const TermPool *pool, unsigned width) {
    const Term *term = choose_term(pool);
    for (int attempt = 0; attempt < 3 && term->width != width; attempt++)
        term = choose_term(pool);
    return convert_width(pool, wrap_term(pool, term), width);
}

static const Formula *generate_second_operand(const TermPool *pool, unsigned width, int depth) {
    return sample_chance(45) ? generate_constant(pool, width)
                             : formula_generate_value(pool, width, depth);
}

static const Formula *generate_external(const TermPool *pool, unsigned width, int depth) {
    ExternalOperation *operation =
        model_create_operation(pool->terms->arena, sample_below(MODEL_KIND_COUNT), width);
    const Formula *operands[MAX_EXTERNAL_OPERANDS] = {};
    const Term *terms[MAX_EXTERNAL_OPERANDS] = {};
    for (unsigned i = 0; i < operation->operand_count; i++) {
        unsigned operand_width = sample_chance(50) ? 2 + sample_below(2) : choose_term(pool)->width;
        operands[i] = i ? generate_second_operand(pool, operand_width, depth)
                        : formula_generate_value(pool, operand_width, depth);
        terms[i] = operands[i]->term;
    }
    Formula *formula = build_operation(pool, term_build_external(pool->terms, operation, terms),
                                       OP_EXTERNAL, width, operands[0], operands[1]);
    formula->operands[2] = operands[2];
    formula->operation.operation = operation;
    return formula;
}

static const Formula *generate_select(const TermPool *pool, unsigned width, int depth) {
    const Formula *condition = formula_generate_condition(pool, depth);
    const Formula *if_true = generate_second_operand(pool, width, depth);
    const Formula *if_false = generate_second_operand(pool, width, depth);
    Formula *formula = build_operation(
        pool, term_build_select(pool->terms, condition->term, if_true->term, if_false->term),
        OP_SELECT, width, condition, if_true);
    formula->operands[2] = if_false;
    return formula;
}

static const Formula *build_binary(const TermPool *pool, Opcode op, const Formula *a,
                                   const Formula *b) {
    return build_operation(pool, term_build_binary(pool->terms, op, a->term, b->term), op,
                           opcode_is_comparison(op) ? ORDERING_WIDTH : a->operation.width, a, b);
}

/* Adds up to two constant offsets to POINTER. */
static const Formula *generate_pointer_offset(const TermPool *pool, const Formula *pointer) {
    for (unsigned n = sample_below(3); n--;)
        pointer = build_binary(pool, OP_POINTER_ADD, pointer,
                               generate_constant(pool, pointer->operation.width));
    return pointer;
}

/* Applies OP to two constant offsets from POINTER. */
static const Formula *generate_pointer_pair(const TermPool *pool, Opcode op,
                                            const Formula *pointer) {
    const Formula *first = generate_pointer_offset(pool, pointer);
    return build_binary(pool, op, first, generate_pointer_offset(pool, pointer));
}

const Formula *formula_generate_value(const TermPool *pool, unsigned width, int depth) {
    if (depth-- == 0 || sample_chance(40))
        return choose_operand(pool, width);
    unsigned kind = sample_below(18);
    if (kind == 0)
        return generate_select(pool, width, depth);
    if (kind == 1)
        return convert_width(pool, formula_generate_condition(pool, depth), width);
    if (kind == 2)
        return convert_width(pool, formula_generate_value(pool, choose_term(pool)->width, depth),
                             width);
    if (kind == 3 || kind == 5)
        return generate_external(pool, width, depth);
    const Formula *a = formula_generate_value(pool, width, depth);
    if (kind == 6)
        return sample_chance(70)
                   ? generate_pointer_offset(pool, a)
                   : generate_pointer_pair(pool, sample_chance(50) ? OP_POINTER_SUB : OP_SUB, a);
    if (kind == 4) {
        Opcode op = width >= 32 && sample_chance(50) ? OP_FABS : OP_ABS;
        return build_operation(pool, term_build_unary(pool->terms, op, width, a->term), op, width,
                               a, nullptr);
    }
    const Formula *b = generate_second_operand(pool, width, depth);
    Opcode op = sample_arithmetic();
    return sample_chance(85) ? build_binary(pool, op, a, b) : build_binary(pool, op, b, a);
}

static const Formula *build_membership(const TermPool *pool, const Term *term, const Formula *a,
                                       const Range *set) {
    Formula *formula = build_operation(pool, term, OP_MEMBER, 1, a, nullptr);
    formula->operation.set = range_clone(pool->terms->arena, set);
    return formula;
}

static const Formula *generate_comparison(const TermPool *pool, const Formula *a,
                                          const Formula *b) {
    Opcode op = sample_comparison(a->operation.width);
    unsigned orderings = 1 + sample_below(op == OP_FCMP ? 14 : 6);
    Range set;
    range_clear(&set, ORDERING_WIDTH);
    for (unsigned ordering = IS_LESS; ordering <= IS_UNORDERED; ordering++)
        if (orderings >> ordering & 1)
            range_add(&set, ordering, ordering);
    const Term *term = op == OP_FCMP && sample_chance(50)
                           ? term_build_quiet_comparison(pool->terms, orderings, a->term, b->term)
                           : term_build_comparison(pool->terms, op, orderings, a->term, b->term);
    return build_membership(pool, term, build_operation(pool, nullptr, op, ORDERING_WIDTH, a, b),
                            &set);
}

const Formula *formula_generate_condition(const TermPool *pool, int depth) {
    unsigned width = choose_term(pool)->width, kind = sample_below(10);
    if (kind == 0 && depth > 0) {
        const Formula *a = formula_generate_condition(pool, depth - 1);
        const Formula *b = formula_generate_condition(pool, depth - 1);
        return build_binary(pool, OP_AND + sample_below(3), a, b);
    }
    const Formula *a = formula_generate_value(pool, width, depth);
    if (kind <= 2) {
        Range set;
        sample_set(&set, width);
        return build_membership(pool, term_build_membership(pool->terms, a->term, &set), a, &set);
    }
    if (kind == 3 && sample_chance(40)) {
        const Formula *first = generate_pointer_offset(pool, a);
        return generate_comparison(pool, first, generate_pointer_offset(pool, a));
    }
    const Formula *b = generate_second_operand(pool, width, depth);
    return sample_chance(85) ? generate_comparison(pool, a, b) : generate_comparison(pool, b, a);
}

/* The model of an external operation is independent of the results that the core has recorded. */
static bool apply_operation(const Term *term, const uint64_t *operands, uint64_t *result) {
    if (term->op != OP_EXTERNAL || !term->operation->source)
        return concrete_evaluate_term(term, operands, result);
    *result = model_evaluate_operation(term->operation, operands);
    return true;
}

bool formula_evaluate(const Formula *formula, const uint64_t *values, uint64_t *result) {
    uint64_t operands[3] = {};
    if (!formula->operands[0])
        return formula_evaluate_term(formula->term, values, result);
    for (unsigned i = 0; i < 3 && formula->operands[i]; i++)
        if (!formula_evaluate(formula->operands[i], values, &operands[i]))
            return false;
    return apply_operation(&formula->operation, operands, result);
}

bool formula_evaluate_term(const Term *term, const uint64_t *values, uint64_t *result) {
    uint64_t operands[3] = {};
    if (term->op == OP_OPAQUE || term->op == OP_PHI) {
        *result = values[term->id];
        return true;
    }
    for (unsigned i = 0; i < term->operand_count; i++)
        if (!formula_evaluate_term(term->operands[i], values, &operands[i]))
            return false;
    return apply_operation(term, operands, result);
}

/* Backward translation of a query across definitions and PHIs. */
#include "core/analysis/query.h"

#include "core/support/assertions.h"

static bool is_opaque_in_block(const Term *leaf, BlockId block) {
    return leaf->op == OP_OPAQUE && leaf->block == block;
}

static bool has_opaque_in_block(const Term *term, BlockId block) {
    for (unsigned i = 0; i < term->leaf_count; i++)
        if (is_opaque_in_block(term->leaves[i], block))
            return true;
    return false;
}

/* Whether TERM probably has a small range, so that the other operand of a sum or a comparison can
   decide the result. */
static bool is_bounded(const Term *term) {
    switch (term->op) {
    case OP_OPAQUE:
        return term->set && term->width < MAX_WIDTH;
    case OP_ADD:
    case OP_ADD_EXACT:
    case OP_SUB_EXACT:
    case OP_MUL:
    case OP_MUL_EXACT:
    case OP_SHL:
    case OP_OR:
    case OP_XOR:
        return is_bounded(term->operands[0]) && is_bounded(term->operands[1]);
    default:
        return term->op == OP_CONSTANT || term->op == OP_ZEXT || term->op == OP_SEXT ||
               term->op == OP_AND || term->op == OP_UREM || term->op == OP_USHR;
    }
}

/* Whether TERM may be decided without the opaque leaves that BLOCK defines, as one operand can
   decide an `&`. */
static bool is_decidable_before_block(const Term *term, BlockId block) {
    if (!has_opaque_in_block(term, block))
        return term->leaf_count > 1 || (term->leaf_count && term->leaves[0]->block != NONE);
    bool is_absorbing = term->op == OP_SELECT || term->op == OP_AND || term->op == OP_OR;
    bool is_any_decidable = false, are_all_bounded = true;
    for (unsigned i = 0; i < term->operand_count; i++) {
        const Term *operand = term->operands[i];
        if (is_decidable_before_block(operand, block))
            is_any_decidable = true;
        else if (operand->leaf_count)
            are_all_bounded &= term->has_phi && is_bounded(operand);
    }
    return is_any_decidable && (is_absorbing || are_all_bounded);
}

static bool query_has_leaf(const Query *query, const Term *leaf) {
    bool found = term_has_leaf(query->condition, leaf);
    for (unsigned i = 0; i < query->constraint_count && !found; i++)
        found = term_has_leaf(query->constraints[i].term, leaf);
    return found;
}

/* Whether CONSTRAINT relates a PHI of BLOCK to leaves of CONDITION that BLOCK defines, as in
   `has_value = load(); if (has_value == phi) if (has_value)`. */
static bool links_phi_to_condition(const Term *constraint, const Term *condition, BlockId block) {
    bool has_own_phi = false;
    for (unsigned i = 0; constraint->has_phi && i < constraint->leaf_count; i++) {
        const Term *leaf = constraint->leaves[i];
        if (is_opaque_in_block(leaf, block) && !term_has_leaf(condition, leaf))
            return false;
        has_own_phi |= leaf->op == OP_PHI && leaf->block == block;
    }
    return has_own_phi;
}

/* Replaces the opaque leaves that BLOCK defines. Returns null if QUERY, which TERM is part of,
   already has one of the placeholders, since it cannot represent two executions of BLOCK. */
static const Term *substitute_placeholders(Graph *graph, const Query *query, const Term *term,
                                           BlockId block) {
    const Term *replacements[MAX_TERM_LEAVES];
    for (unsigned i = 0; i < term->leaf_count; i++) {
        replacements[i] = term->leaves[i];
        if (!is_opaque_in_block(replacements[i], block))
            continue;
        replacements[i] = term_get_placeholder(&graph->terms, replacements[i]);
        if (query_has_leaf(query, replacements[i]))
            return nullptr;
    }
    return term_substitute(&graph->terms, term, replacements);
}

Translation query_translate_block(Graph *graph, Query *query, BlockId block) {
    const Term *condition = query->condition;
    Constraint link = NO_CONSTRAINT;
    unsigned kept_count = 0;
    for (unsigned i = 0; i < query->constraint_count; i++)
        if (!has_opaque_in_block(query->constraints[i].term, block))
            query->constraints[kept_count++] = query->constraints[i];
        else if (links_phi_to_condition(query->constraints[i].term, condition, block))
            link = query->constraints[i];
    query->constraint_count = kept_count;

    if (!has_opaque_in_block(condition, block))
        return TRANSLATION_UNCHANGED;
    if (!link.term && !is_decidable_before_block(condition, block))
        return TRANSLATION_FAILED;
    if (link.term)
        link.term = substitute_placeholders(graph, query, link.term, block);
    query->condition = substitute_placeholders(graph, query, condition, block);
    if (!query->condition)
        return TRANSLATION_FAILED;
    if (link.term)
        query_add_constraint(graph, query, link);
    return TRANSLATION_REWRITTEN;
}

static const Term *substitute_arguments(Graph *graph, const Term *term, const Edge *edge) {
    const Term *replacements[MAX_TERM_LEAVES];
    bool changed = false;
    for (unsigned i = 0; term->has_phi && i < term->leaf_count; i++) {
        const Term *leaf = term->leaves[i];
        bool defined_here = leaf->op == OP_PHI && leaf->block == edge->to;
        replacements[i] =
            defined_here ? graph_get_phi_arguments(graph, leaf)[edge->position] : leaf;
        changed |= replacements[i] != leaf;
    }
    return changed ? term_substitute(&graph->terms, term, replacements) : term;
}

Translation query_translate_phis(Graph *graph, Query *query, const Edge *edge) {
    Query original = *query;
    query->condition = substitute_arguments(graph, original.condition, edge);
    if (!query->condition)
        return TRANSLATION_FAILED;
    bool rewritten = query->condition != original.condition;
    query->constraint_count = 0;
    for (unsigned i = 0; i < original.constraint_count; i++) {
        Constraint constraint = {substitute_arguments(graph, original.constraints[i].term, edge),
                                 original.constraints[i].set};
        rewritten |= constraint.term != original.constraints[i].term;
        if (constraint.term && constraint.term->op == OP_CONSTANT) {
            if (!range_contains(constraint.set, constraint.term->constant))
                return TRANSLATION_UNREACHABLE;
        } else if (constraint.term) {
            query_add_constraint(graph, query, constraint);
        }
    }
    return rewritten ? TRANSLATION_REWRITTEN : TRANSLATION_UNCHANGED;
}

void query_add_constraint(Graph *graph, Query *query, Constraint constraint) {
    JT_ASSERT(constraint.term && constraint.set, "a constraint needs a term and a set");
    unsigned index = 0;
    while (index < query->constraint_count &&
           query->constraints[index].term->id < constraint.term->id)
        index++;
    if (index < query->constraint_count && query->constraints[index].term == constraint.term) {
        Range intersection;
        range_copy(&intersection, query->constraints[index].set);
        range_intersect(&intersection, constraint.set);
        if (!range_is_equal(&intersection, query->constraints[index].set))
            query->constraints[index].set = range_clone(graph->arena, &intersection);
    } else if (query->constraint_count < MAX_QUERY_CONSTRAINTS) {
        for (unsigned i = query->constraint_count++; i > index; i--)
            query->constraints[i] = query->constraints[i - 1];
        query->constraints[index] = constraint;
    }
}

void query_drop_unrelated(Query *query) {
    unsigned kept_count = 0;
    for (unsigned i = 0; i < query->constraint_count; i++)
        if (query->constraints[i].term->leaf_bits & query->condition->leaf_bits)
            query->constraints[kept_count++] = query->constraints[i];
    query->constraint_count = kept_count;
}

bool query_shares_leaf(const Query *query, const Term *term) {
    for (unsigned i = 0; i < term->leaf_count; i++)
        if (query_has_leaf(query, term->leaves[i]))
            return true;
    return false;
}

bool query_should_propagate(const Query *query, const Term *term) {
    unsigned shared_count = 0;
    for (unsigned i = 0; i < term->leaf_count; i++)
        shared_count += term_has_leaf(query->condition, term->leaves[i]);
    bool compares_with_phi = term->has_phi && term->leaf_count == 2 && term->size == 3;
    return shared_count && (shared_count == term->leaf_count || compares_with_phi ||
                            (query->condition->has_relation && term->has_relation));
}

static unsigned add_leaves(const Term *term, const Term **leaves, unsigned count) {
    for (unsigned i = 0; i < term->leaf_count; i++) {
        unsigned index = 0;
        while (index < count && leaves[index] != term->leaves[i])
            index++;
        if (index == count)
            leaves[count++] = term->leaves[i];
    }
    return count;
}

unsigned query_list_leaves(const Query *query, const Term **leaves) {
    unsigned count = add_leaves(query->condition, leaves, 0);
    for (unsigned i = 0; i < query->constraint_count; i++)
        count = add_leaves(query->constraints[i].term, leaves, count);
    return count;
}

bool query_subsumes(const Query *weaker, const Query *stronger) {
    if (weaker->condition != stronger->condition)
        return false;
    unsigned matched_count = 0;
    for (unsigned i = 0; i < stronger->constraint_count && matched_count < weaker->constraint_count;
         i++) {
        Constraint weak = weaker->constraints[matched_count], strong = stronger->constraints[i];
        matched_count += weak.term == strong.term &&
                         (weak.set == strong.set || range_is_equal(weak.set, strong.set));
    }
    return matched_count == weaker->constraint_count;
}

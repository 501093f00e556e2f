/* A query is the condition of a test plus the constraints collected on the path back from that
   test. Both are expressed in the values at the current point of the backward search.

   A term is never moved above the definition of one of its leaves: it is rewritten there or
   dropped. This keeps the constraints of one loop iteration out of another. */
#ifndef JT_QUERY_H
#define JT_QUERY_H

#include "core/ir/graph.h"

constexpr unsigned MAX_QUERY_CONSTRAINTS = 4;
constexpr unsigned MAX_QUERY_LEAVES = MAX_TERM_LEAVES * (MAX_QUERY_CONSTRAINTS + 1);

typedef struct {
    const Term *condition;
    unsigned constraint_count;
    Constraint constraints[MAX_QUERY_CONSTRAINTS]; /* sorted by term id */
} Query;

typedef enum : uint32_t {
    TRANSLATION_UNCHANGED,
    TRANSLATION_REWRITTEN,
    TRANSLATION_FAILED,     /* no earlier block can decide the query */
    TRANSLATION_UNREACHABLE /* no execution takes this path */
} Translation;

/* Translates QUERY from the end of BLOCK to just after its PHIs. */
[[nodiscard]] Translation query_translate_block(Graph *graph, Query *query, BlockId block);

/* Translates QUERY from just after the PHIs of the destination of EDGE to EDGE. */
[[nodiscard]] Translation query_translate_phis(Graph *graph, Query *query, const Edge *edge);

/* Adds CONSTRAINT to QUERY, unless that would exceed MAX_QUERY_CONSTRAINTS. */
void query_add_constraint(Graph *graph, Query *query, Constraint constraint);

/* Drops the constraints of QUERY that share no leaf with its condition. */
void query_drop_unrelated(Query *query);

/* Whether TERM shares a leaf with the condition or a constraint of QUERY. */
bool query_shares_leaf(const Query *query, const Term *term);

/* Whether a constraint on TERM may help to decide QUERY in an earlier block. */
bool query_should_propagate(const Query *query, const Term *term);

/* Stores the distinct leaves of QUERY in LEAVES, which has capacity MAX_QUERY_LEAVES. Returns
   their number. */
unsigned query_list_leaves(const Query *query, const Term **leaves);

/* Whether both queries have the same condition and STRONGER has every constraint of WEAKER. */
bool query_subsumes(const Query *weaker, const Query *stronger);

#endif

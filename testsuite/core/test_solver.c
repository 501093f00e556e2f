/* The term constructors and the solver, against evaluation on the values of three leaves. */
#include "core/analysis/relations.h"
#include "core/analysis/solver.h"
#include "core/verify/concrete.h"
#include "formula.h"
#include "harness.h"
#include "members.h"
#include "sample.h"

#include <stdio.h>

constexpr unsigned LEAVES = 3;
constexpr unsigned ALL_VALUES_WIDTH = 3;
constexpr unsigned SAMPLED_POINTS = 64;
constexpr unsigned ITERATIONS = 20000;

constexpr Outcome ALWAYS = {OUTCOME_SUCCESSOR, {TRUE_SUCCESSOR}};
constexpr Outcome NEVER = {OUTCOME_SUCCESSOR, {FALSE_SUCCESSOR}};

static const unsigned widths[] = {1, 2, 3, 3, 4, 5, 6, 8, 16, 32, 64};

typedef struct {
    Arena arena;
    Graph graph;
    const Term *leaves[LEAVES];
    TermPool pool;
    unsigned seed, point;
    uint64_t values[LEAVES];
} Fixture;

/* The known outcomes, counted to show that check_outcomes is not vacuous. */
static unsigned long decided_count, unreachable_count;

static void init_fixture(Fixture *fixture, unsigned seed) {
    sample_set_seed(fixture->seed = seed);
    graph_init(&fixture->graph, &fixture->arena, 1, 0, 1);
    unsigned width = SAMPLE_OF(widths);
    for (unsigned i = 0; i < LEAVES; i++) {
        Range range;
        sample_range(&range, sample_chance(85) ? width : SAMPLE_OF(widths));
        fixture->leaves[i] = term_build_opaque(&fixture->graph.terms, range.width, ENTRY_BLOCK_ID,
                                               sample_chance(30) ? &range : nullptr);
    }
    fixture->pool = (TermPool){&fixture->graph.terms, fixture->leaves, LEAVES};
    fixture->point = 0;
}

/* Steps through all values of narrow leaves, or a sample in which leaves often lie close. */
static bool advance_point(Fixture *fixture) {
    unsigned bits = 0, point = fixture->point++;
    for (unsigned i = 0; i < LEAVES; i++)
        bits += fixture->leaves[i]->width;
    bool all = bits <= LEAVES * ALL_VALUES_WIDTH;
    for (unsigned i = 0, rest = point; i < LEAVES; i++) {
        const Term *leaf = fixture->leaves[i];
        uint64_t preferred = all ? rest : sample_pattern(leaf->width);
        if (all)
            rest >>= leaf->width;
        else if (i && sample_chance(40))
            preferred = fixture->values[i - 1] + sample_below(5) - 2;
        concrete_choose_value(leaf, preferred, &fixture->values[i]);
    }
    return point < (all ? 1U << bits : SAMPLED_POINTS);
}

static const Formula *generate_formula(const TermPool *pool) {
    return sample_chance(50) ? formula_generate_condition(pool, 2)
                             : formula_generate_value(pool, pool->at[0]->width, 3);
}

static void check_constructors(Fixture *fixture) {
    const Formula *formula = generate_formula(&fixture->pool);
    for (uint64_t expected, actual; formula->term && advance_point(fixture);)
        if (formula_evaluate(formula, fixture->values, &expected))
            EXPECT(formula_evaluate_term(formula->term, fixture->values, &actual) &&
                       actual == expected,
                   "seed %u: the term differs from its formula", fixture->seed);
}

static void check_substitution(Fixture *fixture) {
    const Term *term = generate_formula(&fixture->pool)->term, *replacements[MAX_TERM_LEAVES];
    for (unsigned i = 0; term && i < term->leaf_count; i++) {
        unsigned width = term->leaves[i]->width;
        replacements[i] =
            sample_chance(40)
                ? term_build_constant(&fixture->graph.terms, width, sample_pattern(width))
                : formula_generate_value(&fixture->pool, width, 1)->term;
    }
    const Term *result =
        term ? term_substitute(&fixture->graph.terms, term, replacements) : nullptr;
    while (result && advance_point(fixture)) {
        uint64_t replaced[LEAVES], expected, actual;
        bool defined = true;
        for (unsigned i = 0; i < term->leaf_count; i++)
            defined &= replacements[i] && formula_evaluate_term(replacements[i], fixture->values,
                                                                &replaced[term->leaves[i]->id]);
        if (defined && formula_evaluate_term(term, replaced, &expected))
            EXPECT(formula_evaluate_term(result, fixture->values, &actual) && actual == expected,
                   "seed %u: substitution changes the value", fixture->seed);
    }
}

static bool satisfies_constraints(const Fixture *fixture, const Query *query) {
    uint64_t value;
    for (unsigned i = 0; i < query->constraint_count; i++)
        if (!formula_evaluate_term(query->constraints[i].term, fixture->values, &value) ||
            !concrete_is_member(query->constraints[i].set, value))
            return false;
    return true;
}

static void add_random_constraints(Fixture *fixture, Query *query) {
    for (unsigned n = 1 + sample_below(MAX_QUERY_CONSTRAINTS); n--;) {
        const Term *condition =
            formula_generate_condition(&fixture->pool, (int)sample_below(3))->term;
        if (!condition)
            continue;
        Test test = test_build_if(&fixture->graph, condition);
        query_add_constraint(&fixture->graph, query,
                             (Constraint){test.condition, test.sets[sample_below(2)]});
    }
}

static void check_range_state(Fixture *fixture) {
    Query query = {.condition = generate_formula(&fixture->pool)->term};
    if (!query.condition)
        return;
    add_random_constraints(fixture, &query);
    RangeState state = {};
    bool possible = true;
    for (unsigned i = 0; possible && i < query.constraint_count; i++)
        possible = range_state_assume(&state, query.constraints[i].term, query.constraints[i].set);
    possible = possible && relations_refine(&state, &query.condition, 1);
    Range range;
    range_state_get_range(&state, query.condition, &range);
    for (uint64_t value; advance_point(fixture);)
        if (satisfies_constraints(fixture, &query) &&
            formula_evaluate_term(query.condition, fixture->values, &value))
            EXPECT(possible && concrete_is_member(&range, value), "seed %u: %llx is not in %s",
                   fixture->seed, (unsigned long long)value, format_range(&range));
}

static void check_outcomes(Fixture *fixture) {
    const Term *condition = formula_generate_condition(&fixture->pool, (int)sample_below(3))->term;
    if (!condition || !condition->leaf_count)
        return;
    Test test = test_build_if(&fixture->graph, condition);
    Query query = {.condition = test.condition};
    ConditionIndex conditions;
    add_random_constraints(fixture, &query);
    graph_finish(&fixture->graph);
    conditions_init(&conditions, &fixture->graph);
    Outcome outcome =
        solver_compute_outcome(&conditions, &test, &query, NO_CONSTRAINT, ENTRY_BLOCK_ID);
    decided_count += outcome.kind == OUTCOME_SUCCESSOR;
    unreachable_count += outcome.kind == OUTCOME_UNREACHABLE;
    for (uint64_t truth; outcome_is_known(outcome) && advance_point(fixture);)
        if (satisfies_constraints(fixture, &query) &&
            formula_evaluate_term(condition, fixture->values, &truth))
            EXPECT(outcome_is_equal(outcome, truth ? ALWAYS : NEVER),
                   "seed %u: outcome kind %u, successor %u is wrong", fixture->seed, outcome.kind,
                   outcome.successor);
}

static void run_iterations(unsigned iterations, void (*check)(Fixture *)) {
    for (unsigned seed = 0; seed < iterations; seed++) {
        Fixture fixture = {};
        init_fixture(&fixture, seed);
        check(&fixture);
        arena_free(&fixture.arena);
    }
}

/* With x, y and z of 32 bits and the definitions VALUES, the constraints FIRST and SECOND give
   OUTCOME for the condition QUERY. */
static const struct {
    const char *values, *first, *second, *query;
    Outcome outcome;
} deductions[] = {
    {"", "x in {0..9}", "x in {0..4 6..20}", "x in {5}", NEVER},
    {"", "x in {0..4}", "x in {5..9}", "x in {7}", UNREACHABLE_OUTCOME},
    {"", "x in {0..9}", "y in {0..9}", "x in {0..8}", UNKNOWN_OUTCOME},
    {"a = and x 12; b = and x 4", "a in {12}", "1", "b in {0}", NEVER},
    {"a = shl x 3; b = and a 7", "1", "1", "b in {0}", ALWAYS},
    {"a = add x y", "x in {0..9}", "y in {0..9}", "a in {0..18}", ALWAYS},
    {"a = urem x 10", "1", "1", "a in {0..9}", ALWAYS},
    {"a = mul x y", "x in {2..3}", "y in {4..5}", "a in {8..15}", ALWAYS},
    {"a = scmp x y; b = scmp y z; c = scmp x z", "a in {less}", "b in {less equal}", "c in {less}",
     ALWAYS},
    {"a = scmp x y; b = ucmp x y", "a in {less}", "1", "b in {equal}", NEVER},
    {"a = scmp x y; b = ucmp x y", "a in {less}", "1", "b in {less}", UNKNOWN_OUTCOME},
    {"a = ucmp x y; n = add x 1; b = ucmp n y", "a in {less}", "1", "b in {greater}", NEVER},
    {"a = scmp x y; n = add_exact x 1; b = scmp n y", "a in {less}", "1", "b in {greater}", NEVER},
    {"n = add x 1; a = scmp n x", "1", "1", "a in {greater}", UNKNOWN_OUTCOME},
    {"a = ucmp x y; p = zext i64 x; q = zext i64 y; b = ucmp p q", "a in {less}", "1",
     "b in {less}", ALWAYS},
    {"d = pointer_sub x y; a = ucmp x y", "d in {1..99}", "1", "a in {greater}", ALWAYS},
    {"m = smin x y; a = scmp m x", "1", "1", "a in {greater}", NEVER},
    {"a = fcmp x y", "x in {0}", "y in {0x80000000}", "a in {equal}", ALWAYS},
    {"a = fcmp x y", "x in {0x7fc00000}", "1", "a in {unordered}", ALWAYS},
    {"a = fcmp x y", "x in {0x7f800000}", "1", "a in {less}", NEVER},
    {"a = fcmp x y", "a in {equal greater unordered}", "1", "a in {equal greater}",
     UNKNOWN_OUTCOME},
    {"a = fcmp x y; u = in a {less unordered}; q = quiet i1 u", "q in {0}", "1", "a in {less}",
     NEVER},
    {"a = fcmp x y; u = in a {less unordered}; q = quiet i1 u", "q in {1}", "1",
     "a in {less unordered}", UNKNOWN_OUTCOME},
    {"a = fabs i32 x", "a in {0..0x3f800000}", "1", "x in {0xc0000000}", NEVER},
    {"c = in x {0}; s = select c 3i32 4", "s in {3}", "1", "x in {0}", ALWAYS},
    {"t = external i8 f x; narrow f 1 {0 2} {0..255} -> {7}", "x in {0 2}", "1", "t in {7}",
     ALWAYS},
    {"t = external i8 f x; narrow f 1 {0 2} {0..255} -> {7}", "x in {0..2}", "1", "t in {7}",
     UNKNOWN_OUTCOME},
    {"t = external i8 f x; narrow f 0 {0..-1} {7} -> {0 2}", "t in {7}", "1", "x in {1}", NEVER},
    {"t = external i8 f x y; u = external i8 f x y", "t in {7}", "1", "u in {7}", ALWAYS},
    {"t = external i8 f x y; u = external i8 f y x", "t in {7}", "1", "u in {7}", UNKNOWN_OUTCOME},
    {"t = external i8 f x; u = external i8 g x", "t in {7}", "1", "u in {7}", UNKNOWN_OUTCOME},
    {"assume x {1..-1}", "1", "1", "x in {0}", NEVER},
    {"p = pointer_add x 8; q = pointer_add p -4; a = ucmp q x", "1", "1", "a in {greater}", ALWAYS},
    {"p = pointer_add x y; a = ucmp p x", "y in {1..9}", "1", "a in {greater}", ALWAYS},
    {"p = pointer_add x y; a = ucmp p x", "y in {1..-1}", "1", "a in {greater}", UNKNOWN_OUTCOME},
};

static void check_deductions(void) {
    for (unsigned i = 0; i < COUNT_OF(deductions); i++) {
        Arena arena = {};
        TextGraph read;
        char text[512];
        snprintf(text, sizeof text,
                 "entry:; x = opaque i32; y = opaque i32; z = opaque i32; %s; if %s -> next, out\n"
                 "next:; if %s -> query, out\n query:; if %s -> yes, out\n yes:; out:",
                 deductions[i].values, deductions[i].first, deductions[i].second,
                 deductions[i].query);
        if (harness_read_graph(&read, &arena, text)) {
            BlockId query_block = harness_find_block(&read, "query");
            const Test *test = &read.graph.blocks[query_block].branch->test;
            ConditionIndex conditions;
            conditions_init(&conditions, &read.graph);
            Outcome outcome =
                solver_compute_outcome(&conditions, test, &(Query){.condition = test->condition},
                                       NO_CONSTRAINT, query_block);
            EXPECT(outcome_is_equal(outcome, deductions[i].outcome),
                   "the outcome has kind %u, successor %u in\n%s", outcome.kind, outcome.successor,
                   text);
        }
        arena_free(&arena);
    }
}

static void check_canonical_forms(Fixture *fixture) {
    TermTable *terms = &fixture->graph.terms;
    const Term *x = term_build_opaque(terms, 8, ENTRY_BLOCK_ID, nullptr);
    const Term *y = term_build_opaque(terms, 8, ENTRY_BLOCK_ID, nullptr);
    const Term *zero = term_build_constant(terms, 8, 0), *nine = term_build_constant(terms, 8, 9);
    const Term *const pairs[][2] = {
        {term_build_binary(terms, OP_ADD, x, y), term_build_binary(terms, OP_ADD, y, x)},
        {term_build_binary(terms, OP_OR, zero, x), x},
        {term_build_binary(terms, OP_SUB, x, x), zero},
        {term_build_binary(terms, OP_MUL, nine, nine), term_build_constant(terms, 8, 81)},
        {term_build_conversion(terms, term_build_conversion(terms, x, 32, true), 8, false), x},
        {term_build_comparison(terms, OP_SCMP, IF_LESS, x, y),
         term_build_comparison(terms, OP_SCMP, IF_GREATER, y, x)},
        {term_build_comparison(terms, OP_SCMP, IF_EQUAL, x, y),
         term_build_comparison(terms, OP_UCMP, IF_EQUAL, x, y)},
        {term_build_comparison(terms, OP_UCMP, IF_LESS, term_build_conversion(terms, x, 32, false),
                               term_build_constant(terms, 32, 9)),
         term_build_comparison(terms, OP_UCMP, IF_GREATER, nine, x)},
    };
    for (unsigned i = 0; i < COUNT_OF(pairs); i++)
        EXPECT(pairs[i][0] && pairs[i][0] == pairs[i][1], "pair %u is two terms", i);
}

int main(void) {
    run_iterations(ITERATIONS, check_constructors);
    harness_report("terms: constructors keep the value");
    run_iterations(ITERATIONS, check_substitution);
    harness_report("terms: substitution keeps the value");
    run_iterations(1, check_canonical_forms);
    harness_report("terms: equivalent expressions are one term");
    run_iterations(ITERATIONS, check_range_state);
    harness_report("solver: ranges contain every value");
    run_iterations(3 * ITERATIONS, check_outcomes);
    EXPECT(decided_count > ITERATIONS / 10 && unreachable_count > ITERATIONS / 10,
           "only %lu decided, %lu unreachable", decided_count, unreachable_count);
    harness_report("solver: outcomes are correct");
    check_deductions();
    harness_report("solver: deductions");
    return harness_get_exit_status();
}

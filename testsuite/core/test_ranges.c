/* Set operations and comparisons of ranges, against their members. */
#include "core/range/compare.h"
#include "core/verify/concrete.h"
#include "harness.h"
#include "members.h"
#include "sample.h"

enum { SAMPLES = 8000, EXACT_WIDTH = 3 /* eight patterns fit in MAX_INTERVALS */ };

static const unsigned widths[] = {1, 2, 3, 4, 5, 6, 8, 16, 32, 64};

/* RESULT must contain VALUE if IS_EXPECTED. If EXACT, it must not contain it otherwise. */
static void expect_member(const char *description, const Range *result, uint64_t value,
                          bool is_expected, bool exact) {
    EXPECT(concrete_is_member(result, value) ? is_expected || !exact : !is_expected,
           "%s gives %s: wrong for %llx", description, format_range(result),
           (unsigned long long)value);
}

static void list_probes(Members *probes, const Range *a, const Range *b) {
    Range all;
    range_set_varying(&all, a->width);
    list_members(probes, &all);
    for (unsigned i = 0; a->width > SMALL_WIDTH && i < 16; i++)
        probes->at[probes->count++] = sample_member(i & 1 ? a : b);
}

static void check_set_operations(const Range *a, const Range *b) {
    unsigned width = a->width;
    bool is_signed = sample_chance(50), small = width <= EXACT_WIDTH;
    uint64_t removed = sample_member(a);
    WideInterval bounds = range_get_hull(b, is_signed);
    Range set, union_range = *a, intersection = *a, without = *a, bounded = *a, masked = *a, others;
    sample_set(&set, width);
    range_union(&union_range, b);
    range_intersect(&intersection, b);
    range_remove(&without, removed);
    range_restrict(&bounded, bounds, is_signed);
    range_restrict_bits(&masked, b->bits);
    range_complement(&others, &set);
    const Range *results[] = {&union_range, &intersection, &without, &bounded, &masked, &others};
    for (unsigned i = 0; i < COUNT_OF(results); i++)
        EXPECT(is_range_well_formed(results[i]), "malformed %s", format_range(results[i]));

    Members probes;
    list_probes(&probes, a, b);
    FOR_EACH_MEMBER(x, probes) {
        bool in_a = concrete_is_member(a, *x), in_b = concrete_is_member(b, *x);
        bool has_no_known_bits = !(a->bits.zeros | a->bits.ones | b->bits.zeros | b->bits.ones);
        WideInt extended = extend_pattern(*x, width, is_signed);
        EXPECT(range_contains(a, *x) == in_a, "contains is wrong for %s", format_range(a));
        expect_member("union", &union_range, *x, in_a || in_b, small && has_no_known_bits);
        expect_member("intersect", &intersection, *x, in_a && in_b, small);
        expect_member("remove", &without, *x, in_a && *x != removed, a->count < MAX_INTERVALS);
        expect_member("restrict", &bounded, *x,
                      in_a && extended >= bounds.lo && extended <= bounds.hi, small);
        expect_member("restrict_bits", &masked, *x,
                      in_a && !(*x & b->bits.zeros) && !(~*x & b->bits.ones), true);
        expect_member("complement", &others, *x, !concrete_is_member(&set, *x), true);
    }
}

static void check_summaries(const Range *a, const Range *b) {
    bool is_signed = sample_chance(50), intersects = false;
    WideInterval hull = range_get_hull(a, is_signed), pieces[MAX_RANGE_PIECES];
    unsigned piece_count = range_split_at_sign(a, is_signed, pieces);
    KnownBits bits = range_get_known_bits(a);
    Interval interval = b->intervals[0];
    Members members;
    list_members(&members, a);
    FOR_EACH_MEMBER(x, members) {
        WideInt extended = extend_pattern(*x, a->width, is_signed);
        unsigned containing_pieces = 0;
        for (unsigned i = 0; i < piece_count; i++)
            containing_pieces += pieces[i].lo <= extended && extended <= pieces[i].hi;
        intersects |= interval.lo <= *x && *x <= interval.hi;
        EXPECT(containing_pieces == 1, "the pieces of %s are wrong", format_range(a));
        EXPECT(hull.lo <= extended && extended <= hull.hi, "the hull of %s is wrong",
               format_range(a));
        EXPECT(!(*x & bits.zeros) && !(~*x & bits.ones), "the bits of %s are wrong",
               format_range(a));
    }
    EXPECT(range_intersects_interval(a, interval) ? intersects || a->width > SMALL_WIDTH
                                                  : !intersects,
           "intersects is wrong for %s and the first interval of %s", format_range(a),
           format_range(b));
}

static unsigned get_ordering_bit(Opcode op, unsigned width, uint64_t a, uint64_t b) {
    uint64_t ordering;
    concrete_apply(op, ORDERING_WIDTH, width, a, b, &ordering);
    return 1U << ordering;
}

static void check_comparisons(const Range *a, const Range *b) {
    Opcode op = sample_comparison(a->width);
    unsigned expected = sample_below(16), seen = 0, possible = compare_ranges(op, a, b);
    Range operand_range, as_range;
    Members probes, members_of_b;
    compute_comparison_operand(&operand_range, op, expected, b);
    list_probes(&probes, a, b);
    list_members(&members_of_b, b);
    FOR_EACH_MEMBER(x, probes) {
        unsigned orderings = 0;
        FOR_EACH_MEMBER(y, members_of_b) { orderings |= get_ordering_bit(op, a->width, *x, *y); }
        seen |= concrete_is_member(a, *x) ? orderings : 0;
        expect_member(opcode_info[op].name, &operand_range, *x, orderings & expected,
                      range_is_constant(b));
    }
    bool exact = a->width <= EXACT_WIDTH && op == OP_UCMP;
    EXPECT(exact ? possible == seen : !(seen & ~possible), "%s of %s and %s gives orderings %x",
           opcode_info[op].name, format_range(a), format_range(b), possible);
    range_set_orderings(&as_range, expected);
    EXPECT(range_get_orderings(&as_range) == expected,
           "orderings %x change in a round trip through a range", expected);
}

static void run_group(const char *name, void (*check)(const Range *, const Range *)) {
    for (unsigned i = 0; i < COUNT_OF(widths) * SAMPLES; i++) {
        Range a, b;
        sample_range(&a, widths[i % COUNT_OF(widths)]);
        sample_range(&b, a.width);
        check(&a, &b);
    }
    harness_report(name);
}

int main(void) {
    run_group("ranges: set operations", check_set_operations);
    run_group("ranges: hulls, pieces and bits", check_summaries);
    run_group("ranges: comparisons", check_comparisons);
    return harness_get_exit_status();
}

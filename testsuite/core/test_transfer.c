/* Every transfer function, forward and backward, against concrete evaluation. */
#include "core/range/transfer.h"
#include "core/verify/concrete.h"
#include "harness.h"
#include "members.h"
#include "sample.h"

#include <stdio.h>

/* Up to these widths, all single intervals are tried as results, and as operands. */
constexpr unsigned ALL_RESULTS_WIDTH = 3;
constexpr unsigned ALL_OPERANDS_WIDTH = 4;
constexpr unsigned SAMPLES = 2000;

static const unsigned widths[] = {1, 2, 3, 4, 5, 6, 8, 16, 32, 64};

typedef struct {
    Opcode op;
    unsigned width; /* of the result */
    Range a, b;
    unsigned count;
    struct {
        uint64_t a, b, result;
    } defined[1 << 2 * SMALL_WIDTH];
} Application;

static bool is_unary(Opcode op) { return opcode_info[op].operand_count == 1; }

static void list_defined(Application *application) {
    Members left, right;
    list_members(&left, &application->a);
    list_members(&right, &application->b);
    application->count = 0;
    FOR_EACH_MEMBER(a, left) {
        for (unsigned i = 0; i < (is_unary(application->op) ? 1 : right.count); i++) {
            application->defined[application->count].a = *a;
            application->defined[application->count].b =
                is_unary(application->op) ? *a : right.at[i];
            application->count +=
                concrete_apply(application->op, application->width, application->a.width, *a,
                               application->defined[application->count].b,
                               &application->defined[application->count].result);
        }
    }
}

/* On intervals that keep their sign and do not wrap, these opcodes attain both bounds of the
 * result. */
static bool has_exact_bounds(const Application *application) {
    bool is_sum = application->op == OP_ADD_EXACT || application->op == OP_SUB_EXACT ||
                  application->op == OP_POINTER_SUB;
    bool is_monotonic = application->op >= OP_UMIN && application->op <= OP_SEXT;
    return application->a.width <= SMALL_WIDTH &&
           (is_sum || is_monotonic || application->op == OP_UDIV) &&
           !(application->a.bits.zeros | application->a.bits.ones | application->b.bits.zeros |
             application->b.bits.ones);
}

static void check_forward(const Application *application) {
    Range result;
    transfer_forward(&result, application->op, application->width, &application->a,
                     &application->b);
    bool sound = is_range_well_formed(&result), precise = true;
    Interval attained = {UINT64_MAX, 0};
    for (unsigned i = 0; i < application->count; i++) {
        uint64_t value = application->defined[i].result;
        sound &= concrete_is_member(&result, value);
        attained = (Interval){MIN(attained.lo, value), MAX(attained.hi, value)};
    }
    if (application->op >= OP_SHL && application->op <= OP_SSHR &&
        application->b.intervals[application->b.count - 1].hi >= application->width)
        sound &= range_is_varying(&result);
    else if (sound && application->count &&
             (has_exact_bounds(application) ||
              (range_is_constant(&application->a) && range_is_constant(&application->b))))
        precise = result.intervals[0].lo == attained.lo &&
                  result.intervals[result.count - 1].hi == attained.hi;
    EXPECT(sound && precise, "%s %s %s gives %s, which is %s", opcode_info[application->op].name,
           format_range(&application->a), format_range(&application->b), format_range(&result),
           sound ? "too wide" : "wrong");
}

static void check_backward(const Application *application, const Range *result) {
    for (unsigned second = 0; second < opcode_info[application->op].operand_count; second++) {
        Range operand = second ? application->b : application->a;
        transfer_backward(&operand, application->op, second, result,
                          second ? &application->a : &application->b);
        bool sound = is_range_well_formed(&operand);
        for (unsigned i = 0; i < application->count; i++)
            sound &= !concrete_is_member(result, application->defined[i].result) ||
                     concrete_is_member(&operand, second ? application->defined[i].b
                                                         : application->defined[i].a);
        EXPECT(sound, "%s %s %s in %s narrows operand %u to %s", opcode_info[application->op].name,
               format_range(&application->a), format_range(&application->b), format_range(result),
               second + 1, format_range(&operand));
    }
}

/* Steps through all single intervals of the range's width, from {0}. False after the last. */
static bool advance_interval(Range *range) {
    Interval *interval = &range->intervals[0];
    if (interval->hi++ < get_width_mask(range->width))
        return true;
    interval->hi = ++interval->lo;
    return interval->lo <= get_width_mask(range->width);
}

#define FOR_EACH_INTERVAL(range, width)                                                            \
    for (bool more = (range_set(range, width, 0, 0), true); more; more = advance_interval(range))

static void check_application(Application *application, bool all_results) {
    Range result;
    if (is_unary(application->op))
        application->b = application->a;
    list_defined(application);
    check_forward(application);
    if (all_results) {
        FOR_EACH_INTERVAL(&result, application->width) { check_backward(application, &result); }
    } else if (application->count) {
        uint64_t attained = application->defined[sample_below(application->count)].result;
        range_set(&result, application->width, attained, attained);
        check_backward(application, &result);
        sample_range(&result, application->width);
        check_backward(application, &result);
    }
}

static void check_widths(Application *application, unsigned width) {
    FOR_EACH_INTERVAL(&application->a, width) {
        if (width > (is_unary(application->op) ? SMALL_WIDTH : ALL_OPERANDS_WIDTH))
            break;
        if (is_unary(application->op)) {
            check_application(application, application->width <= ALL_RESULTS_WIDTH);
            continue;
        }
        FOR_EACH_INTERVAL(&application->b, width) {
            check_application(application, width <= ALL_RESULTS_WIDTH);
        }
    }
    for (uint64_t pair = 0;
         width <= SMALL_WIDTH && !is_unary(application->op) && pair >> 2 * width == 0; pair++) {
        range_set(&application->a, width, pair >> width, pair >> width);
        range_set(&application->b, width, pair & get_width_mask(width),
                  pair & get_width_mask(width));
        check_application(application, false);
    }
    for (unsigned i = 0; i < SAMPLES; i++) {
        sample_range(&application->a, width);
        sample_range(&application->b, width);
        if (sample_chance(25)) {
            uint64_t count = sample_below(width);
            range_set(&application->b, width, count, sample_chance(70) ? count : width - 1);
        }
        check_application(application, false);
    }
}

static bool has_valid_widths(Opcode op, unsigned width, unsigned result_width) {
    if ((op == OP_FABS || op == OP_FCMP) && width < 32)
        return false;
    if (op == OP_QUIET && width != 1)
        return false;
    if (op == OP_ZEXT || op == OP_SEXT)
        return result_width > width;
    return op == OP_TRUNC ? result_width < width
                          : result_width == (opcode_is_comparison(op) ? ORDERING_WIDTH : width);
}

/* The bounds that each backward rule must derive for an unknown first operand of 8 bits. */
static void check_backward_precision(void) {
    static const struct {
        Opcode op;
        uint64_t other;
        Interval result, operand;
    } rules[] = {
        {OP_ADD, 3, {5, 9}, {2, 6}},
        {OP_SUB, 3, {5, 9}, {8, 12}},
        {OP_ADD_EXACT, 3, {5, 9}, {2, 6}},
        {OP_SUB_EXACT, 3, {5, 9}, {8, 12}},
        {OP_POINTER_ADD, 3, {5, 9}, {2, 6}},
        {OP_POINTER_SUB, 3, {5, 9}, {8, 12}},
        {OP_MUL, 3, {5, 9}, {1, 255}},
        {OP_MUL_EXACT, 3, {6, 9}, {2, 3}},
        {OP_UDIV, 3, {2, 3}, {6, 11}},
        {OP_AND, 0xf0, {16, 16}, {16, 31}},
        {OP_OR, 1, {5, 5}, {4, 5}},
        {OP_XOR, 1, {5, 5}, {4, 4}},
        {OP_SHL, 1, {6, 6}, {3, 131}},
        {OP_USHR, 2, {1, 2}, {4, 11}},
        {OP_SSHR, 2, {1, 1}, {4, 7}},
        {OP_UMIN, 9, {5, 9}, {5, 255}},
        {OP_UMAX, 5, {5, 9}, {0, 9}},
        {OP_SMIN, 9, {5, 9}, {5, 127}},
        {OP_SMAX, 130, {130, 140}, {128, 140}},
        {OP_ABS, 0, {5, 9}, {5, 251}},
        {OP_ZEXT, 0, {5, 9}, {5, 9}},
        {OP_SEXT, 0, {5, 9}, {5, 9}},
        {OP_TRUNC, 0, {5, 5}, {5, 245}},
        {OP_UCMP, 9, {IS_LESS, IS_LESS}, {0, 8}},
        {OP_SCMP, 9, {IS_GREATER, IS_GREATER}, {10, 127}},
    };
    for (unsigned i = 0; i < COUNT_OF(rules); i++) {
        Opcode op = rules[i].op;
        Range operand, other, result;
        unsigned width = opcode_is_comparison(op) ? ORDERING_WIDTH
                         : op == OP_TRUNC         ? 4
                         : op >= OP_ZEXT          ? 16
                                                  : 8;
        range_set_varying(&operand, 8);
        range_set(&other, 8, rules[i].other, rules[i].other);
        range_set(&result, width, rules[i].result.lo, rules[i].result.hi);
        transfer_backward(&operand, op, false, &result, is_unary(op) ? &operand : &other);
        EXPECT(operand.count && operand.intervals[0].lo == rules[i].operand.lo &&
                   operand.intervals[operand.count - 1].hi == rules[i].operand.hi,
               "%s narrows to %s", opcode_info[op].name, format_range(&operand));
    }
    harness_report("transfer: backward precision");
}

int main(void) {
    static Application application;
    for (application.op = OP_ADD; application.op <= OP_FCMP; application.op++) {
        for (unsigned i = 0; i < COUNT_OF(widths); i++)
            for (unsigned j = 0; j < COUNT_OF(widths); j++)
                if (has_valid_widths(application.op, widths[i], application.width = widths[j]))
                    check_widths(&application, widths[i]);
        char name[64];
        snprintf(name, sizeof name, "transfer: %s", opcode_info[application.op].name);
        harness_report(name);
    }
    check_backward_precision();
    return harness_get_exit_status();
}

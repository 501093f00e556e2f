/* Evaluation on concrete values, in arithmetic wide enough to detect every overflow. */
#include "core/verify/concrete.h"
#include "core/support/assertions.h"

#include <math.h>
#include <string.h>

bool concrete_is_member(const Range *set, uint64_t value) {
    if (value & set->bits.zeros || ~value & set->bits.ones)
        return false;
    for (unsigned i = 0; i < set->count; i++)
        if (set->intervals[i].lo <= value && value <= set->intervals[i].hi)
            return true;
    return false;
}

static WideInt convert_to_signed(uint64_t pattern, unsigned width) {
    return pattern >> (width - 1) ? (WideInt)pattern - ((WideInt)1 << width) : (WideInt)pattern;
}

static double convert_to_float(uint64_t pattern, unsigned width) {
    uint32_t low = (uint32_t)pattern;
    float narrow;
    double wide;
    memcpy(&narrow, &low, sizeof narrow);
    memcpy(&wide, &pattern, sizeof wide);
    return width == 32 ? narrow : wide;
}

#define GET_ORDERING(a, b) ((a) < (b) ? IS_LESS : (a) > (b) ? IS_GREATER : IS_EQUAL)

static Ordering compare_floats(double a, double b) {
    return isunordered(a, b) ? IS_UNORDERED : GET_ORDERING(a, b);
}

/* Returns the result of OP before wrapping. */
static WideInt compute_exact_result(Opcode op, unsigned width, uint64_t a, uint64_t b) {
    WideInt signed_a = convert_to_signed(a, width), signed_b = convert_to_signed(b, width);
    switch (op) {
    case OP_ADD:
    case OP_ADD_EXACT:
    case OP_POINTER_ADD:
        return signed_a + signed_b;
    case OP_SUB:
    case OP_SUB_EXACT:
        return signed_a - signed_b;
    case OP_POINTER_SUB:
        return (WideInt)a - b;
    case OP_MUL:
    case OP_MUL_EXACT:
        return signed_a * signed_b;
    case OP_UDIV:
        return a / b;
    case OP_SDIV:
        return signed_a / signed_b;
    case OP_UREM:
        return a % b;
    case OP_SREM:
        return signed_a % signed_b;
    case OP_AND:
        return a & b;
    case OP_OR:
        return a | b;
    case OP_XOR:
        return a ^ b;
    case OP_SHL:
        return a << b;
    case OP_USHR:
        return a >> b;
    case OP_SSHR:
        return signed_a >> b;
    case OP_UMIN:
        return MIN(a, b);
    case OP_UMAX:
        return MAX(a, b);
    case OP_SMIN:
        return MIN(signed_a, signed_b);
    case OP_SMAX:
        return MAX(signed_a, signed_b);
    case OP_ABS:
        return MAX(signed_a, -signed_a);
    case OP_FABS:
        return a & ~get_sign_bit(width);
    case OP_SEXT:
        return signed_a;
    case OP_UCMP:
        return GET_ORDERING(a, b);
    case OP_SCMP:
        return GET_ORDERING(signed_a, signed_b);
    case OP_FCMP:
        return compare_floats(convert_to_float(a, width), convert_to_float(b, width));
    case OP_QUIET:
    case OP_ZEXT:
    case OP_TRUNC:
        return a;
    CASE_STRUCTURAL_OP:
        break;
    }
    JT_UNREACHABLE("opcode %s has no transfer function", opcode_info[op].name);
}

bool concrete_apply(Opcode op, unsigned width, unsigned operand_width, uint64_t a, uint64_t b,
                    uint64_t *result) {
    if ((op == OP_UDIV || op == OP_SDIV || op == OP_UREM || op == OP_SREM) && b == 0)
        return false;
    if ((op == OP_SHL || op == OP_USHR || op == OP_SSHR) && b >= width)
        return false;
    WideInt exact = compute_exact_result(op, operand_width, a, b);
    *result = (uint64_t)exact & get_width_mask(width);
    if (op == OP_ADD_EXACT || op == OP_SUB_EXACT || op == OP_MUL_EXACT || op == OP_POINTER_SUB)
        return convert_to_signed(*result, width) == exact;
    return op != OP_POINTER_ADD ||
           (a + convert_to_signed(b, width) == *result && (a == 0 || *result != 0));
}

bool concrete_evaluate_term(const Term *term, const uint64_t *operands, uint64_t *result) {
    switch (term->op) {
    case OP_CONSTANT:
        *result = term->constant;
        return true;
    case OP_LABEL:
        *result = concrete_get_label_address(term->block) & get_width_mask(term->width);
        return true;
    case OP_MEMBER:
        *result = concrete_is_member(term->set, operands[0]);
        return true;
    case OP_SELECT:
        *result = operands[operands[0] ? 1 : 2];
        return true;
    case OP_EXTERNAL: {
        unsigned widths[MAX_EXTERNAL_OPERANDS];
        for (unsigned i = 0; i < term->operand_count; i++)
            widths[i] = term->operands[i]->width;
        return external_fold(term->operation, operands, widths, result);
    }
    default:
        return concrete_apply(term->op, term->width, term->operands[0]->width, operands[0],
                              operands[term->operand_count - 1], result);
    }
}

uint32_t concrete_evaluate_test(const Graph *graph, BlockId block, const Test *test,
                                uint64_t condition) {
    const Block *from = &graph->blocks[block];
    if (test->kind == TEST_IF)
        return concrete_is_member(test->sets[TRUE_SUCCESSOR], condition) ? TRUE_SUCCESSOR
                                                                         : FALSE_SUCCESSOR;
    for (uint32_t i = 0; i < test->case_count; i++)
        if (condition <= test->cases[i].interval.hi)
            return test->cases[i].successor;
    for (uint32_t i = 0; i < from->out_count; i++)
        if (concrete_get_label_address(graph->edges[from->first_out + i].to) == condition)
            return i;
    return NONE;
}

uint32_t concrete_combine_operands(const Branch *branch, const uint32_t *successors,
                                   unsigned dropped) {
    for (uint32_t i = 0; i < branch->operand_count; i++)
        if (!(dropped >> i & 1) && successors[i] == branch->deciding_successor)
            return successors[i];
    return branch->deciding_successor == TRUE_SUCCESSOR ? FALSE_SUCCESSOR : TRUE_SUCCESSOR;
}

uint32_t concrete_evaluate_version(const Graph *graph, const Version *version, uint64_t condition,
                                   const uint32_t *operand_successors) {
    const Block *block = &graph->blocks[version->block];
    Decision decision = version->decision;
    if (decision.taken != NONE)
        return decision.taken - block->first_out;
    if (decision.two_way_switch)
        return decision.two_way_switch->successors[condition != decision.two_way_switch->value];
    return decision.dropped_operands
               ? concrete_combine_operands(block->branch, operand_successors,
                                           decision.dropped_operands)
               : concrete_evaluate_test(graph, version->block, &block->branch->test, condition);
}

const VersionEdge *concrete_get_edge(const Plan *plan, VersionId id, uint32_t successor) {
    Decision decision = plan->versions.at[id].decision;
    const VersionEdge *edges = plan_get_edges(plan, id);
    return decision.two_way_switch  ? &edges[successor != decision.two_way_switch->successors[0]]
           : decision.taken == NONE ? &edges[successor]
                                    : edges;
}

uint64_t concrete_next_random(uint64_t *state) {
    const uint64_t golden_ratio = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t mixed = *state += golden_ratio;
    for (int iteration = 0; iteration < 3; iteration++)
        mixed = (mixed ^ mixed >> 29) * golden_ratio;
    return mixed ^ mixed >> 32;
}

bool concrete_choose_value(const Term *leaf, uint64_t preferred, uint64_t *result) {
    const Range *set = leaf->set;
    *result = preferred & get_width_mask(leaf->width);
    if (!set || concrete_is_member(set, *result))
        return true;
    uint64_t choice = concrete_next_random(&preferred);
    Interval interval = set->intervals[choice / 2 % set->count];
    *result = choice & 1 ? interval.lo : interval.hi;
    return concrete_is_member(set, *result);
}

// GCC folds a false comparison that must raise an exception. And where `a - b` may be a NaN, it
// bounds `a` as if `b` could not be the cause; so for the other three operations.
#include "gcc/import/float_conditions.h"

namespace {

constexpr int MAX_DEFINITION_DEPTH = 2, MAX_USE_DEPTH = 3, MAX_VISITED_USES = 256;

bool is_float(tree value) { return SCALAR_FLOAT_TYPE_P(TREE_TYPE(value)); }

// Whether GCC may know a range for OPERAND that does not exclude NaNs, infinities and zeros.
bool may_have_unsafe_range(tree operand) {
    if (TREE_CODE(operand) == REAL_CST)
        return !real_isfinite(TREE_REAL_CST_PTR(operand)) || real_zerop(operand);
    return !has_single_use(operand) ||
           !(SSA_NAME_IS_DEFAULT_DEF(operand) || gimple_assign_load_p(SSA_NAME_DEF_STMT(operand)));
}

// Whether GCC may derive a wrong range for OPERAND from the result of OPERATION.
bool may_be_solved_wrongly(gassign *operation, tree operand) {
    tree_code code = gimple_assign_rhs_code(operation);
    if (code != PLUS_EXPR && code != MINUS_EXPR && code != MULT_EXPR && code != RDIV_EXPR)
        return false;
    tree left = gimple_assign_rhs1(operation), right = gimple_assign_rhs2(operation);
    return HONOR_NANS(operand) && may_have_unsafe_range(left == operand ? right : left);
}

struct FloatConditionCollector {
    ValueTranslator &values;
    vec<const Term *> &conditions;
    bool is_signaling;
    int remaining_uses = MAX_VISITED_USES;

    // Adds the outcome that COMPARISON has for a NaN, if that also bounds the other values.
    void add_unordered_outcome(const Comparison &comparison) {
        auto [code, left, right] = comparison;
        bool is_true =
            code == UNLT_EXPR || code == UNLE_EXPR || code == UNGT_EXPR || code == UNGE_EXPR;
        if (is_true || code == LT_EXPR || code == LE_EXPR || code == GT_EXPR || code == GE_EXPR)
            conditions.safe_push(term_build_comparison(
                values.terms, OP_UCMP, IF_EQUAL, values.translate_comparison(code, left, right),
                term_build_constant(values.terms, 1, is_true)));
    }

    // Finds the comparisons from which GCC would derive a range for NAME through a faulty step.
    void visit_uses(tree name, bool has_faulty_step, int depth) {
        imm_use_iterator iterator;
        use_operand_p use;
        FOR_EACH_IMM_USE_FAST (use, iterator, name) {
            gimple *user = USE_STMT(use);
            if (is_gimple_debug(user) || gimple_vuse(user))
                continue;
            if (remaining_uses-- <= 0)
                return;
            auto *assign = dyn_cast<gassign *>(user);
            if (auto comparison = get_comparison(user); comparison && has_faulty_step)
                add_unordered_outcome(*comparison);
            else if (assign && depth < MAX_USE_DEPTH && is_float(gimple_assign_lhs(assign)))
                visit_uses(gimple_assign_lhs(assign),
                           has_faulty_step || may_be_solved_wrongly(assign, name), depth + 1);
        }
    }

    // GCC recomputes the range of an operand from the operands of its definition.
    void visit_operands(gimple *statement, int depth) {
        ssa_op_iter iterator;
        tree operand;
        FOR_EACH_SSA_TREE_OPERAND (operand, statement, iterator, SSA_OP_USE) {
            // GCC propagates a NaN through arithmetic, and the solver does not.
            if (is_signaling && is_float(operand))
                conditions.safe_push(values.translate_comparison(UNORDERED_EXPR, operand, operand));
            if (is_float(operand))
                visit_uses(operand, false, 0);
            if (depth < MAX_DEFINITION_DEPTH && is_gimple_assign(SSA_NAME_DEF_STMT(operand)))
                visit_operands(SSA_NAME_DEF_STMT(operand), depth + 1);
        }
    }
};

} // namespace

void list_float_conditions(ValueTranslator &values, gimple *statement,
                           vec<const Term *> &conditions) {
    FloatConditionCollector collector = {values, conditions, is_signaling_comparison(statement)};
    if (auto comparison = get_comparison(statement); comparison && collector.is_signaling)
        conditions.safe_push(values.translate_quiet_inverse(*comparison));
    collector.visit_operands(statement, 0);
}

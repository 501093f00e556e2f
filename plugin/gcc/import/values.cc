// Translates an SSA name by the kind of its definition.
#include "gcc/import/values.h"

extern "C" {
#include "core/support/params.h"
}

ValueTranslator::ValueTranslator(Graph &graph, const CfgMap &map, bool may_have_hoisted_tests)
    : graph(graph), map(map), terms(&graph.terms), may_have_hoisted_tests(may_have_hoisted_tests),
      operations(graph.arena, encoding),
      terms_by_version(NEW(graph.arena, const Term *, num_ssa_names)) {}

const Term *ValueTranslator::translate_select(gassign *assign, int depth) {
    const Term *condition = translate_truth(gimple_assign_rhs1(assign), depth);
    const Term *if_true = translate(gimple_assign_rhs2(assign), depth);
    const Term *if_false = translate(gimple_assign_rhs3(assign), depth);
    return term_build_select(terms, condition, if_true, if_false);
}

const Term *ValueTranslator::translate_assignment(gassign *assign, unsigned width, int depth) {
    tree_code code = gimple_assign_rhs_code(assign);
    tree first = gimple_assign_rhs1(assign), second = gimple_assign_rhs2(assign);
    if (gimple_vuse(assign))
        return translate_load(assign, depth);
    if (code == COND_EXPR)
        return translate_select(assign, depth);
    if (!get_term_width(TREE_TYPE(first)))
        return nullptr;
    if ((code == REALPART_EXPR || code == IMAGPART_EXPR) &&
        TREE_CODE(TREE_OPERAND(first, 0)) == SSA_NAME)
        return translate_overflow_builtin(first, depth);
    if (code == SSA_NAME || code == ADDR_EXPR || code == INTEGER_CST || code == REAL_CST)
        return translate(first, depth);
    if (TREE_CODE_CLASS(code) == tcc_comparison)
        return term_build_conversion(terms, translate_comparison(code, first, second, depth), width,
                                     false);
    const Term *interpreted = nullptr;
    if (TREE_CODE_CLASS(code) == tcc_unary)
        interpreted = translate_unary(code, first, TREE_TYPE(gimple_assign_lhs(assign)), depth);
    else if (TREE_CODE_CLASS(code) == tcc_binary)
        interpreted = translate_binary(assign, depth);
    return interpreted ? interpreted : translate_expression(assign, depth);
}

const Term *ValueTranslator::translate_definition(tree name, int depth) {
    gimple *definition = SSA_NAME_DEF_STMT(name);
    unsigned width = get_term_width(TREE_TYPE(name));
    const Term *term = nullptr;
    if (depth < params.max_expression_depth) {
        if (auto *assign = dyn_cast<gassign *>(definition))
            term = translate_assignment(assign, width, depth + 1);
        else if (auto *call = dyn_cast<gcall *>(definition))
            term = translate_call(call, depth + 1);
    }
    return term && term->width == width ? term : build_leaf(name);
}

const Term *ValueTranslator::translate(tree value, int depth) {
    if (TREE_CODE(value) == SSA_NAME && terms_by_version[SSA_NAME_VERSION(value)])
        return terms_by_version[SSA_NAME_VERSION(value)];
    if (!get_term_width(TREE_TYPE(value)))
        return nullptr;
    if (TREE_CODE(value) == ADDR_EXPR)
        return translate_address(value, depth);
    if (TREE_CODE(value) != SSA_NAME)
        return translate_constant(value);
    if (SSA_NAME_IS_DEFAULT_DEF(value) && ssa_undefined_value_p(value, false))
        return nullptr;
    const Term *term = terms_by_version[SSA_NAME_VERSION(value)] =
        translate_definition(value, depth);
    import_assumptions(value, term);
    return term;
}

const Term *ValueTranslator::build_phi(PhiOrigin origin, unsigned width, const Range *range) {
    *PUSH(graph.arena, phi_origins) = origin;
    return term_build_phi(terms, width, map.get_id(origin.phi), range, phi_origins.count - 1);
}

const Term *ValueTranslator::build_memory_phi(gphi *phi, unsigned width, uint32_t memory_phi) {
    return build_phi({phi, PhiOrigin::MEMORY, memory_phi}, width, nullptr);
}

void ValueTranslator::translate_phi_arguments(const Term *phi, const Term **arguments) {
    PhiOrigin origin = phi_origins.at[phi->origin];
    for (unsigned i = 0; i < gimple_phi_num_args(origin.phi); i++) {
        tree argument = gimple_phi_arg_def(origin.phi, i);
        arguments[i] = origin.kind == PhiOrigin::RESULT ? translate(argument)
                       : origin.kind == PhiOrigin::MEMORY
                           ? loads->translate_phi_argument(origin.key, i)
                           : translate_address_id(argument, ObjectFilter(origin.key), 0);
    }
}

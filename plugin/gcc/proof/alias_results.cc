// Walks the virtual definitions above a load, and queries the oracle about each statement.
#include "gcc/proof/alias_results.h"

#include "gcc/proof/tree_writer.h"

// Returns REFERENCE without the restrict tag of an inlined function. This deliberately does not use
// has_inlined_restrict, which the validator has to check.
static tree remove_inlined_restrict(tree reference) {
    tree copy = unshare_expr(reference), base = copy;
    while (handled_component_p(base))
        base = TREE_OPERAND(base, 0);
    if ((TREE_CODE(base) != MEM_REF && TREE_CODE(base) != TARGET_MEM_REF) ||
        MR_DEPENDENCE_CLIQUE(base) <= 1)
        return reference;
    MR_DEPENDENCE_CLIQUE(base) = MR_DEPENDENCE_BASE(base) = 0;
    return copy;
}

static void write_versions(FILE *out, const char *prefix, const vec<unsigned> &versions) {
    fputs(prefix, out);
    JsonArray array(out);
    for (unsigned version : versions) {
        array.begin_element();
        fprintf(out, "%u", version);
    }
}

void write_alias_results(FILE *out, gassign *load, unsigned max_states) {
    ao_ref tagged, untagged;
    ao_ref_init(&tagged, gimple_assign_rhs1(load));
    ao_ref_init(&untagged, remove_inlined_restrict(tagged.ref));
    auto_vec<unsigned> disjoint, disjoint_by_restrict, clobbers;
    auto_vec<tree> states;
    auto_bitmap visited;
    auto add_state = [&](tree state) {
        if (!SSA_NAME_IS_DEFAULT_DEF(state) &&
            bitmap_set_bit(visited, int(SSA_NAME_VERSION(state))))
            states.safe_push(state);
    };
    add_state(gimple_vuse(load));
    for (unsigned i = 0; i < states.length() && i < max_states; i++) {
        gimple *writer = SSA_NAME_DEF_STMT(states[i]);
        if (auto *phi = dyn_cast<gphi *>(writer)) {
            for (unsigned argument = 0; argument < gimple_phi_num_args(phi); argument++)
                add_state(gimple_phi_arg_def(phi, argument));
            continue;
        }
        vec<unsigned> &result =
            !stmt_may_clobber_ref_p_1(writer, &untagged) ? disjoint
            : tagged.ref != untagged.ref && !stmt_may_clobber_ref_p_1(writer, &tagged)
                ? disjoint_by_restrict
                : clobbers;
        result.safe_push(SSA_NAME_VERSION(states[i]));
        // Nothing is known about memory above a call that clobbers it.
        if (&result != &clobbers || is_gimple_assign(writer) ||
            gimple_call_builtin_p(writer, BUILT_IN_MEMSET))
            add_state(gimple_vuse(writer));
    }
    write_versions(out, "{\"disjoint\":", disjoint);
    write_versions(out, ",\"restrict\":", disjoint_by_restrict);
    write_versions(out, ",\"clobbers\":", clobbers);
    fputc('}', out);
}

// Translates SSA values to terms. A value that is not a pure function of others becomes a leaf.
#ifndef JT_VALUES_H
#define JT_VALUES_H

#include "gcc/common/statements.h"
#include "gcc/import/operations.h"

// What the ValueTranslator needs from the memory model.
class LoadTranslator {
  public:
    // Both return null for an unknown value.
    virtual const Term *translate_load(gassign *load, int depth) = 0;
    virtual const Term *translate_phi_argument(uint32_t memory_phi, unsigned position) = 0;

  protected:
    ~LoadTranslator() = default;
};

// On which paths a pointer is at a known offset from a known object.
enum class AddressClass : uint8_t { UNCLASSIFIED, NEVER, SOMETIMES, ALWAYS };

// A translation returns null for a value that has no term. DEPTH counts the operations between the
// value and the branch that uses it.
class ValueTranslator {
  public:
    Graph &graph;
    const CfgMap &map;
    TermTable *const terms;

    ValueTranslator(Graph &graph, const CfgMap &map, bool may_have_hoisted_tests);

    // Without one, only loads from read-only objects are translated.
    void set_load_translator(LoadTranslator *translator) { loads = translator; }

    // values.cc
    const Term *translate(tree value, int depth = 0);
    void translate_phi_arguments(const Term *phi, const Term **arguments);
    // Returns a PHI in the block of PHI, whose arguments the LoadTranslator knows by MEMORY_PHI.
    const Term *build_memory_phi(gphi *phi, unsigned width, uint32_t memory_phi);

    // comparisons.cc
    const Term *translate_comparison(tree_code code, tree left, tree right, int depth = 0);
    // Returns the negation of the float COMPARISON, with a quiet marker.
    const Term *translate_quiet_inverse(const Comparison &comparison);

    // leaves.cc
    const Term *translate_constant(tree constant);
    // Returns a new leaf for the SSA name NAME, with GCC's global range.
    const Term *build_leaf(tree name);

  private:
    // The objects whose addresses have an id other than 0.
    enum ObjectFilter : uint8_t { ANY_OBJECT, READ_ONLY };

    struct PhiOrigin {
        gphi *phi;
        enum : uint8_t { RESULT, MEMORY, ADDRESS_ID } kind;
        uint32_t key; // the LoadTranslator's index for MEMORY; the ObjectFilter for ADDRESS_ID
    };

    struct AddressId {
        AddressClass address_class;
        const Term *term;
    };

    bool may_have_hoisted_tests; // see speculation.h
    Encoding encoding;
    OperationTable operations;
    LoadTranslator *loads = nullptr;
    const Term **terms_by_version;
    VECTOR(PhiOrigin) phi_origins = {}; // by Term.origin
    std::optional<hash_map<tree, const Term *>> object_addresses;
    std::optional<hash_map<int_hash<int, -1, -2>, AddressId>> address_ids;
    std::optional<bool> has_signaling_comparison;

    // values.cc
    const Term *translate_definition(tree name, int depth);
    const Term *translate_assignment(gassign *assign, unsigned width, int depth);
    const Term *translate_select(gassign *assign, int depth);
    const Term *build_phi(PhiOrigin origin, unsigned width, const Range *range);

    // arithmetic.cc. These return null for an operation that the core does not interpret.
    const Term *translate_unary(tree_code code, tree operand, tree result_type, int depth);
    const Term *translate_binary(gassign *assign, int depth);
    const Term *translate_overflow_builtin(tree component, int depth);
    const Term *translate_address(tree address, int depth);

    // comparisons.cc
    const Term *translate_truth(tree value, int depth);
    bool needs_quiet_marker(tree_code code, tree operand);

    // leaves.cc
    const Term *translate_object_address(tree object, unsigned width);

    // externals.cc
    const Term *build_external(const OperationKey &key, gimple *statement, const tree *operands,
                               int depth);
    const Term *translate_expression(gassign *assign, int depth);
    const Term *translate_call(gcall *call, int depth);
    const Term *translate_constant_load(tree reference, int depth);
    const Term *translate_load(gassign *load, int depth);

    // address_ids.cc
    AddressId &get_address_id(tree name, ObjectFilter filter);
    AddressClass classify_address(tree pointer, ObjectFilter filter, int depth = 0);
    AddressClass classify_definition(gimple *definition, ObjectFilter filter, int depth);
    const Term *translate_address_id(tree pointer, ObjectFilter filter, int depth);
    const Term *translate_derived_address(gassign *assign, ObjectFilter filter, int depth);
    // Returns a term that is 0 where LEFT and RIGHT are known to be different constant addresses,
    // and otherwise 1; or null if no PHI selects such addresses.
    const Term *translate_may_be_equal(tree left, tree right, int depth);

    // assumptions.cc
    void import_assumptions(tree name, const Term *term);
    void import_inferred_range(tree name, const Term *term, gimple *user);
};

// Whether STATEMENT is a comparison that must raise an exception for a NaN.
[[nodiscard]] bool is_signaling_comparison(gimple *statement);

#endif

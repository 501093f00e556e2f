// An entry of the list file overrides the attribute, which overrides the entry `*` and then the
// argument effort=.
#include "gcc/function_effort.h"

#include "gcc/common/files.h"

namespace {

constexpr const char *ATTRIBUTE_NAME = "jtplugin_effort";

EffortList effort_list;
Effort unit_effort;

std::optional<Effort> parse_argument(tree arguments) {
    Effort effort;
    tree level = TREE_VALUE(arguments);
    if (TREE_CODE(level) == STRING_CST && parse_effort(TREE_STRING_POINTER(level), &effort))
        return effort;
    return std::nullopt;
}

std::optional<Effort> find_attribute_effort(tree function) {
    tree attribute = lookup_attribute(ATTRIBUTE_NAME, DECL_ATTRIBUTES(function));
    return attribute ? parse_argument(TREE_VALUE(attribute)) : std::nullopt;
}

// NODE[0] is the declaration, and NODE[1] the previous declaration of the same function or null.
tree handle_attribute(tree *node, tree name, tree arguments, int, bool *is_ignored) {
    *is_ignored = true;
    if (TREE_CODE(node[0]) != FUNCTION_DECL) {
        warning(OPT_Wattributes, "%qE attribute only applies to functions", name);
        return nullptr;
    }
    std::optional<Effort> effort = parse_argument(arguments);
    std::optional<Effort> previous = find_attribute_effort(node[0]);
    if (!previous && node[1] && TREE_CODE(node[1]) == FUNCTION_DECL)
        previous = find_attribute_effort(node[1]);
    if (!effort)
        error("valid arguments of the %qE attribute are the strings %s", name, EFFORT_NAMES);
    else if (previous && previous != effort)
        warning(OPT_Wattributes, "ignoring %qE attribute, because %qD already has the level %qs",
                name, node[0], get_effort_name(*previous));
    else
        *is_ignored = false;
    return nullptr;
}

constexpr attribute_spec ATTRIBUTE = {ATTRIBUTE_NAME,   1,      1, true, false, false, false,
                                      handle_attribute, nullptr};

const EffortEntry *find_symbol_entry(tree function) {
    return effort_list_find(&effort_list, targetm.strip_name_encoding(
                                              IDENTIFIER_POINTER(DECL_ASSEMBLER_NAME(function))));
}

// A profiler may report any alias of FUNCTION, such as the complete-object constructor (C1) for
// the base-object constructor (C2).
const EffortEntry *find_list_entry(tree function) {
    if (!effort_list.entries.count)
        return nullptr;
    if (const EffortEntry *entry = find_symbol_entry(function))
        return entry;
    ipa_ref *alias;
    cgraph_node *node = cgraph_node::get(function);
    for (unsigned i = 0; node && node->iterate_direct_aliases(i, alias); i++)
        if (const EffortEntry *entry = find_list_entry(alias->referring->decl))
            return entry;
    return nullptr;
}

Effort get_effort(tree function) {
    const EffortEntry *entry = find_list_entry(function);
    return entry ? entry->effort : find_attribute_effort(function).value_or(unit_effort);
}

// Stores the levels that the arguments select as attributes, so that they hold in the LTO link, as
// GCC's optimization options do.
void record_efforts_for_lto(void *, void *) {
    if (!flag_generate_lto || in_lto_p)
        return;
    cgraph_node *node;
    FOR_EACH_FUNCTION_WITH_GIMPLE_BODY(node) {
        Effort effort = get_effort(node->decl);
        if (effort != find_attribute_effort(node->decl).value_or(EFFORT_DEFAULT))
            DECL_ATTRIBUTES(node->decl) = make_attribute(ATTRIBUTE_NAME, get_effort_name(effort),
                                                         DECL_ATTRIBUTES(node->decl));
    }
}

} // namespace

bool init_function_efforts(const char *plugin_name, const Options &options) {
    register_callback(
        plugin_name, PLUGIN_ATTRIBUTES, [](void *, void *) { register_attribute(&ATTRIBUTE); },
        nullptr);
    register_callback(plugin_name, PLUGIN_ALL_IPA_PASSES_START, record_efforts_for_lto, nullptr);
    unit_effort = options.effort;
    if (!options.function_list)
        return true;
    size_t length;
    char *text = read_whole_file(options.function_list, &length);
    EffortListError failure = strlen(text) == length ? effort_list_parse(&effort_list, text)
                                                     : EffortListError{1, "it is not UTF-8 text"};
    if (failure.cause)
        error("jtplugin: %s:%u: %s", options.function_list, failure.line, failure.cause);
    else if (const EffortEntry *wildcard = effort_list_find(&effort_list, "*"))
        unit_effort = wildcard->effort;
    return !failure.cause;
}

Effort get_function_effort() { return get_effort(current_function_decl); }

// A request is kept as an attribute of its function, because that survives template instantiation,
// precompiled headers, inlining and LTO. It first holds the location of the pragma, and then the
// range of source lines of the statement. The spaces in the names keep them out of source code.
#include "gcc/import/requests.h"

#include "gcc/common/statements.h"

#include "cpplib.h"

// Only the C-family front ends define these.
[[gnu::weak]] void c_register_pragma(const char *space, const char *name,
                                     void (*handler)(cpp_reader *));
[[gnu::weak]] cpp_ttype pragma_lex(tree *value, location_t *location);

namespace {

constexpr const char *PRAGMA_ATTRIBUTE = "jtplugin pragma", *LINES_ATTRIBUTE = "jtplugin lines";

// A template instantiation that was declared before the definition of its template lacks the
// attributes of that definition, but has its location.
struct ParsedPragma {
    location_t function, pragma;
};
vec<ParsedPragma> parsed_pragmas;

void add_attribute(tree function, const char *name, std::initializer_list<uint64_t> values) {
    tree arguments = nullptr;
    for (uint64_t value : values)
        arguments =
            chainon(arguments, build_tree_list(nullptr, build_int_cstu(uint64_type_node, value)));
    DECL_ATTRIBUTES(function) =
        tree_cons(get_identifier(name), arguments, DECL_ATTRIBUTES(function));
}

uint64_t get_argument(tree attribute, int index) {
    return tree_to_uhwi(TREE_VALUE(chain_index(index, TREE_VALUE(attribute))));
}

void handle_pragma(cpp_reader *) {
    location_t location = input_location;
    tree token;
    if (pragma_lex(&token, nullptr) != CPP_EOF)
        warning_at(location, OPT_Wpragmas, "junk at end of %<#pragma jtplugin thread%>");
    if (!current_function_decl) {
        error_at(location, "%<#pragma jtplugin thread%> must be inside a function");
        return;
    }
    add_attribute(current_function_decl, PRAGMA_ATTRIBUTE, {location});
    parsed_pragmas.safe_push({DECL_SOURCE_LOCATION(current_function_decl), location});
}

// Returns the function in whose source text STATEMENT stands.
tree get_source_function(gimple *statement) {
    for (tree block = gimple_block(statement); block && TREE_CODE(block) == BLOCK;
         block = BLOCK_SUPERCONTEXT(block))
        if (tree origin =
                inlined_function_outer_scope_p(block) ? block_ultimate_origin(block) : nullptr;
            origin && TREE_CODE(origin) == FUNCTION_DECL)
            return origin;
    return current_function_decl;
}

// Returns 0 for a statement of an inlined function, or one that is not located in FILE. Generated
// code alternates between files with #line.
int get_own_line(gimple *statement, const char *file) {
    expanded_location location = expand_location(gimple_location(statement));
    return !is_gimple_debug(statement) && location.file && !strcmp(location.file, file) &&
                   get_source_function(statement) == current_function_decl
               ? location.line
               : 0;
}

struct LineRange {
    int first = INT_MAX, last = 0;

    void add(int line) {
        first = line ? MIN(first, line) : first;
        last = MAX(last, line);
    }
};

LineRange get_loop_lines(class loop *loop, const char *file) {
    LineRange lines;
    basic_block *body = get_loop_body(loop);
    for (unsigned i = 0; i < loop->num_nodes; i++)
        for (gimple_stmt_iterator at = gsi_start_bb(body[i]); !gsi_end_p(at); gsi_next(&at))
            lines.add(get_own_line(*at, file));
    free(body);
    return lines;
}

// Returns the lines of the first loop or branch that starts on or after the line of PRAGMA. An `if`
// counts, because GCC has already turned a switch with one case into one.
LineRange find_next_statement(expanded_location pragma) {
    LineRange next;
    auto consider = [&](LineRange lines) {
        if (lines.last && lines.first >= pragma.line &&
            (lines.first < next.first || (lines.first == next.first && lines.last > next.last)))
            next = lines;
    };
    for (class loop *loop : loops_list(cfun, 0))
        consider(get_loop_lines(loop, pragma.file));
    basic_block block;
    FOR_EACH_BB_FN (block, cfun)
        if (gimple *branch = get_branch_statement(block))
            consider({get_own_line(branch, pragma.file), get_own_line(branch, pragma.file)});
    return next;
}

void resolve_pragma(location_t location) {
    LineRange lines = find_next_statement(expand_location(location));
    if (!lines.last) {
        // A coroutine or an OpenMP region is split into functions that each have the attribute.
        if (!cfun->coroutine_component && !flag_openmp && !flag_openacc)
            warning_at(
                location, OPT_Wpragmas,
                "%<#pragma jtplugin thread%> has no effect, because no loop or branch follows it");
        return;
    }
    auto range = {uint64_t(lines.first), uint64_t(lines.last)};
    add_attribute(current_function_decl, LINES_ATTRIBUTE, range);
    // Inlined statements name the origin, which differs for a constructor or destructor.
    if (tree origin = DECL_ORIGIN(current_function_decl); origin != current_function_decl)
        add_attribute(origin, LINES_ATTRIBUTE, range);
}

} // namespace

void register_thread_pragma(const char *plugin_name) {
    if (c_register_pragma)
        register_callback(
            plugin_name, PLUGIN_PRAGMAS,
            [](void *, void *) { c_register_pragma("jtplugin", "thread", handle_pragma); },
            nullptr);
}

void resolve_thread_pragmas() {
    tree attributes = DECL_ATTRIBUTES(current_function_decl);
    tree pragma = lookup_attribute(PRAGMA_ATTRIBUTE, attributes);
    if (!pragma) {
        for (const ParsedPragma &parsed : parsed_pragmas)
            if (parsed.function == DECL_SOURCE_LOCATION(current_function_decl) &&
                !lookup_attribute(LINES_ATTRIBUTE, attributes))
                resolve_pragma(parsed.pragma);
        return;
    }
    // The instantiations of a template share its list, so it is copied.
    DECL_ATTRIBUTES(current_function_decl) =
        remove_attribute(PRAGMA_ATTRIBUTE, copy_list(attributes));
    for (; pragma; pragma = lookup_attribute(PRAGMA_ATTRIBUTE, TREE_CHAIN(pragma)))
        resolve_pragma(get_argument(pragma, 0));
}

bool is_threading_requested(gimple *branch) {
    for (tree lines =
             lookup_attribute(LINES_ATTRIBUTE, DECL_ATTRIBUTES(get_source_function(branch)));
         lines; lines = lookup_attribute(LINES_ATTRIBUTE, TREE_CHAIN(lines))) {
        uint64_t line = LOCATION_LINE(gimple_location(branch));
        if (get_argument(lines, 0) <= line && line <= get_argument(lines, 1))
            return true;
    }
    return false;
}

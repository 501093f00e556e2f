// The plugin's entry point: checks the compiler and reads the arguments.
#include "gcc/function_effort.h"
#include "gcc/import/requests.h"
#include "gcc/lto_cache.h"
#include "gcc/marker.h"
#include "gcc/pipeline.h"

extern "C" {
#include "core/support/assertions.h"
#include "core/support/params.h"
}

#include "opts.h"
#include "plugin-version.h"
#include "toplev.h"

int plugin_is_GPL_compatible;

static Options options;

// The value of --target on the configure line of VERSION. A cross compiler always has one.
static std::string_view get_target(const plugin_gcc_version &version) {
    const char *option = strstr(version.configuration_arguments, "--target");
    if (!option)
        return "the native target";
    const char *value = option + strlen("--target=");
    return {value, strcspn(value, " '")};
}

// plugin_default_version_check compares the whole configure line, which differs in a relocated
// installation.
static bool is_built_for(const plugin_gcc_version *running) {
    std::string_view built_target = get_target(gcc_version), target = get_target(*running);
    if (!strcmp(running->basever, gcc_version.basever) &&
        !strcmp(running->datestamp, gcc_version.datestamp) && built_target == target)
        return true;
    error("jtplugin was built for GCC %s (%s) for %.*s, but this is GCC %s (%s) for %.*s; rebuild "
          "it with %<make GCC=/path/to/this/gcc%>",
          gcc_version.basever, gcc_version.datestamp, int(built_target.size()), built_target.data(),
          running->basever, running->datestamp, int(target.size()), target.data());
    return false;
}

// GCC drops the last character of a value for each '=' in it, so the values are parsed again.
static void restore_values(plugin_name_args *plugin) {
    size_t name_length = strlen(plugin->base_name);
    plugin_argument *next = plugin->argv;
    for (unsigned i = 0; i < save_decoded_options_count; i++) {
        const char *text = save_decoded_options[i].arg;
        if (save_decoded_options[i].opt_index != OPT_fplugin_arg_ ||
            !startswith(text, plugin->base_name) || text[name_length] != '-' ||
            next == plugin->argv + plugin->argc)
            continue;
        if (next->value)
            next->value = xstrdup(strchr(text, '=') + 1);
        next++;
    }
}

static bool read_arguments(const plugin_name_args *plugin) {
    bool valid = true;
    options_init(&options);
    for (const plugin_argument *each = plugin->argv; each < plugin->argv + plugin->argc; each++)
        if (const char *valid_values = options_parse(&options, each->key, each->value)) {
            error("bad argument %<-fplugin-arg-%s-%s%s%s%>: %s", plugin->base_name, each->key,
                  each->value ? "=" : "", each->value ? each->value : "", valid_values);
            valid = false;
        }
    return valid;
}

// GCC reads -fdisable-tree before any plugin has named its passes.
static void apply_pass_arguments(const plugin_name_args *plugin) {
    char *dump_file_name = nullptr;
    for (const plugin_argument *each = plugin->argv; each < plugin->argv + plugin->argc; each++) {
        if (!strcmp(each->key, "dump-file")) {
            dump_file_name = each->value;
        } else if (!strcmp(each->key, "dump")) {
            g->get_dumps()->dump_switch_p(concat("tree-", each->value, nullptr));
        } else if (!strcmp(each->key, "skip")) {
            disable_pass(concat("tree-", each->value, nullptr));
        }
    }
    // GCC reads -fdump-tree after plugin_init.
    register_callback(
        plugin->base_name, PLUGIN_START_UNIT,
        [](void *, void *file_name) { redirect_dumps(static_cast<char *>(file_name)); },
        dump_file_name);
}

int plugin_init(plugin_name_args *plugin, plugin_gcc_version *running) {
    static plugin_info info = {JTPLUGIN_VERSION,
                               "replaces jump threading; see -fplugin-arg-jtplugin-help"};
    if (!is_built_for(running))
        return 1;
    restore_values(plugin);
    if (!read_arguments(plugin))
        return 1;
    register_callback(plugin->base_name, PLUGIN_INFO, nullptr, &info);
    if (options.version)
        fprintf(stderr, "jtplugin %s for GCC %s\n", JTPLUGIN_VERSION, gcc_version.basever);
    if (options.help)
        options_print_help(stderr);
    if (options.help_params)
        params_print_reference(stderr);
    if (!init_function_efforts(plugin->base_name, options))
        return 1;
    register_thread_pragma(plugin->base_name);
    add_checksum_to_lto_partitions(plugin, options.function_list);
    if (options.disable)
        return 0;
    assertions_enabled = flag_checking;
    assertion_handler = [](const char *message) { internal_error("jtplugin: %s", message); };
    install_pass(plugin->base_name, &options);
    register_marker(plugin->base_name);
    apply_pass_arguments(plugin);
    return 0;
}

// The cache is keyed by the contents of a partition, which include the options of the WPA stage.
// Nothing reads those options back, so one more option changes nothing but the key.
#include "gcc/lto_cache.h"

#include "gcc/common/files.h"

#include "opts.h"
#include "toplev.h"

static unsigned hash_file(const char *path, unsigned checksum) {
    size_t length;
    char *contents = read_whole_file(path, &length);
    checksum = iterative_hash(contents, length, checksum);
    free(contents);
    return checksum;
}

static unsigned compute_checksum(const plugin_name_args *plugin, const char *function_list) {
    unsigned checksum =
        hash_file(plugin->full_name, function_list ? hash_file(function_list, 0) : 0);
    for (const plugin_argument *each = plugin->argv; each < plugin->argv + plugin->argc; each++)
        checksum = crc32_string(crc32_string(checksum, each->key), each->value ? each->value : "");
    return checksum;
}

void add_checksum_to_lto_partitions(const plugin_name_args *plugin, const char *function_list) {
    if (!flag_wpa)
        return;
    // GCC holds pointers into the present array, so it is copied and not reallocated.
    auto *options = XNEWVEC(cl_decoded_option, save_decoded_options_count + 1);
    memcpy(options, save_decoded_options, save_decoded_options_count * sizeof *options);
    generate_option(OPT_frandom_seed_,
                    xasprintf("jtplugin-%08x", compute_checksum(plugin, function_list)), 1,
                    CL_COMMON, &options[save_decoded_options_count++]);
    save_decoded_options = options;
}

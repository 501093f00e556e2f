// Makes the cache of -flto-incremental depend on the plugin.
#ifndef JT_LTO_CACHE_H
#define JT_LTO_CACHE_H

#include "gcc/common/gcc_headers.h"

// In the WPA stage, adds a checksum of the file and the arguments of PLUGIN to each partition,
// and of the file FUNCTION_LIST unless that is null.
void add_checksum_to_lto_partitions(const plugin_name_args *plugin, const char *function_list);

#endif

// Inserts the instances of the pass into GCC's pipeline.
#ifndef JT_PIPELINE_H
#define JT_PIPELINE_H

#include "gcc/common/gcc_headers.h"

extern "C" {
#include "core/support/options.h"
}

// Adds the instances, and disables GCC's own threaders. OPTIONS must outlive the compilation.
void install_pass(const char *plugin_name, const Options *options);

// Lets the instances share a dump file: FILE_NAME or, if that is null, the one that their dump
// options name.
void redirect_dumps(const char *file_name);

#endif

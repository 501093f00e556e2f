/* TCC's workload: compile one large C file to an object file. */

#include "driver.h"
#include <libtcc.h>

static void workload(char *input, size_t size) {
    (void)size;
    TCCState *compiler = tcc_new();
    tcc_set_options(compiler, "-nostdinc -w");
    tcc_set_output_type(compiler, TCC_OUTPUT_OBJ);
    require(tcc_compile_string(compiler, input) == 0, "compile");
    /* libtcc writes only to a path, so the anonymous file is named by its descriptor. */
    FILE *object = tmpfile();
    require(object != NULL, "create a temporary file");
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", fileno(object));
    require(tcc_output_file(compiler, path) == 0, "write the object file");
    mix_file(object);
    tcc_delete(compiler);
}

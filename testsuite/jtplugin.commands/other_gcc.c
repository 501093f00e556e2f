/* A plugin that loads jtplugin and reports another GCC to it: one whose FIELD is VALUE. */
#include <dlfcn.h>

struct plugin_gcc_version {
    const char *basever, *datestamp, *devphase, *revision, *configuration_arguments;
};

int plugin_is_GPL_compatible;

int plugin_init(void *arguments, const struct plugin_gcc_version *running) {
    struct plugin_gcc_version other = *running;
    other.FIELD = VALUE;
    typeof(plugin_init) *initialize = dlsym(dlopen("../jtplugin.so", RTLD_NOW), "plugin_init");
    return initialize(arguments, &other);
}

// Records in the .comment section of the output that the plugin ran, for jtplugin-verify.
#ifndef JT_MARKER_H
#define JT_MARKER_H

void register_marker(const char *plugin_name);

#endif

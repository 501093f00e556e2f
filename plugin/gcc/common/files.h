// Reading the files that the plugin's arguments name.
#ifndef JT_FILES_H
#define JT_FILES_H

#include "gcc/common/gcc_headers.h"

// Returns the contents of the file PATH with a null character appended, to be released by free, and
// sets *LENGTH. A failure is a fatal error.
inline char *read_whole_file(const char *path, size_t *length) {
    FILE *file = fopen(path, "rb");
    char *contents = nullptr;
    *length = 0;
    while (file && !feof(file) && !ferror(file)) {
        size_t capacity = 2 * *length + BUFSIZ;
        contents = XRESIZEVEC(char, contents, capacity + 1);
        memset(contents + *length, 0, capacity + 1 - *length);
        *length += fread(contents + *length, 1, capacity - *length, file);
    }
    if (!contents || ferror(file))
        fatal_error(UNKNOWN_LOCATION, "jtplugin: cannot read %qs: %m", path);
    fclose(file);
    return contents;
}

#endif

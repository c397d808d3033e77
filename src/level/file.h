/* The readers' only contact with the file system. */
#ifndef YL_FILE_H
#define YL_FILE_H

#include "reader.h"

/* Reads a whole file. `asker` is where another file names it, if one does. */
bool yl_read_file(yl_reader *reader, const char *path, yl_place asker, yl_bytes *bytes);

/* The path of `reference`, as written in the file `beside`. */
const char *yl_resolve_path(yl_reader *reader, const char *beside, const char *reference);

#endif

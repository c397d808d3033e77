/* The readers' only contact with the file system. */
#ifndef YL_FILE_H
#define YL_FILE_H

#include "reader.h"

/* Reads a whole file, from the disk or through the game's callback. `asker` is where another file
 * names it, if one does. UTF-16 becomes UTF-8 with a byte-order mark. */
bool yl_read_file(yl_reader *reader, const char *path, yl_place asker, yl_bytes *bytes);

/* The size of the UTF-8 byte-order mark that the bytes start with, or 0. */
size_t yl_mark_size(const yl_bytes *bytes);

/* The path of `reference`, as written in the file `beside`. */
const char *yl_resolve_path(yl_reader *reader, const char *beside, const char *reference);

#endif

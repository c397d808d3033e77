/* What can be told of a file before it is read. */
#ifndef PATHS_H
#define PATHS_H

#include <stdbool.h>

/* Whether it ends so, in either case. `ending` is in lower case. */
bool has_ending(const char *path, const char *ending);

/* By their names, or as two ways to one file that exists. */
bool is_same_file(const char *one, const char *other);

bool is_standard_output(const char *path);

/* Whether it starts as Yomp's own stored files do. A pipe does not, as looking would use it up. */
bool is_baked_file(const char *path);

#endif

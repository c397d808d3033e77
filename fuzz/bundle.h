/* Several files in one input. The first has no heading, and each other follows a line "--- NAME".
 * The names `profile`, `project`, `level` and `view`, and those of classes, set that option of the
 * reader or a selector. With `play`, the level is run for a few frames. */
#ifndef BUNDLE_H
#define BUNDLE_H

#include "fuzz.h"

/* Loads the first file as a level, and uses the scene. */
void load_bundle(const char *path, const uint8_t *bytes, size_t size);

#endif

/* Baked levels, which the core reads. */
#ifndef YL_BAKED_H
#define YL_BAKED_H

#include "reader.h"

/* Whether they start as one of Yomp's own stored files does. */
bool yl_is_stored(const yl_bytes *bytes);

bool yl_read_baked(yl_reader *reader, const char *path, const yl_bytes *bytes, yomp_scene **scene);

#endif

/* Moving AI maps, for yomp_level_load(). */
#ifndef YL_MOVINGAI_H
#define YL_MOVINGAI_H

#include "reader.h"

/* Makes a top-down scene with a tile of 1 and the blocked cells as solids. After a failure, the
 * caller destroys `*scene`. */
bool yl_movingai_load_scene(yl_reader *reader, const char *path, yomp_scene **scene);

#endif

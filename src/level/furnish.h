/* From a map to a scene. */
#ifndef YL_FURNISH_H
#define YL_FURNISH_H

#include "map.h"

/* Gives the map's things their classes, and stores them. After a failure, the caller destroys
 * `*scene`. */
bool yl_furnish_scene(yl_reader *reader, yl_map *map, yomp_scene **scene);

#endif

/* A map does not name its Tiled project, whose classes may hold defaults that the map leaves out.
 */
#ifndef TILED_PROJECT_H
#define TILED_PROJECT_H

#include <yomp/scene.h>

/* Adds a warning to the scene if such a project lies in the map's folder, or a little above it. */
void mention_tiled_project(const char *map, yomp_scene *scene);

#endif

/* A level for an engine whose y points up. */
#ifndef MIRROR_H
#define MIRROR_H

#include <yomp/scene.h>

/* A new scene within the same bounds, with top and bottom exchanged, so that it looks as before
 * when y is drawn upwards. Complains and gives NULL on failure. */
yomp_scene *mirror_level(const yomp_scene *scene, const char *file);

#endif

/* A level as the grid of tiles that a Moving AI scenario is played on. */
#ifndef TILES_H
#define TILES_H

#include <yomp/scene.h>

/* Row by row, 1 for solid; from calloc(). Complains and gives NULL unless it is top-down, and its
 * only shapes are solid rectangles of whole tiles. */
uint8_t *tiles_of_level(const yomp_scene *scene, const char *file, uint32_t *columns,
                        uint32_t *rows);

#endif

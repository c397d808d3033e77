#include "tiles.h"

#include "level.h"
#include "message.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MOST_TILES 1e9

static bool is_whole(double tiles) {
    return fabs(tiles - round(tiles)) < 1e-9;
}

/* False if it does not cover whole tiles. What lies off the map is left out. */
static bool paint_solid(uint8_t *tiles, yomp_scene_info map, const yomp_item_def *item) {
    double tile = map.tile_size;
    double left = (item->center.x - item->size.x / 2 - map.origin.x) / tile;
    double top = (item->center.y - item->size.y / 2 - map.origin.y) / tile;
    const double sides[4] = {left, left + item->size.x / tile, top, top + item->size.y / tile};
    size_t at[4];
    for (int i = 0; i < 4; i++) {
        if (!is_whole(sides[i])) return false;
        at[i] = (size_t)round(fmin(fmax(sides[i], 0), (i < 2 ? map.size.x : map.size.y) / tile));
    }
    size_t columns = (size_t)round(map.size.x / tile);
    for (size_t row = at[2]; row < at[3]; row++)
        memset(tiles + row * columns + at[0], 1, at[1] - at[0]);
    return true;
}

static bool paint_level(uint8_t *tiles, const yomp_scene *scene, const char *file) {
    yomp_scene_info map = level_info(scene);
    for (uint32_t i = 0; i < map.item_count; i++) {
        yomp_item_def item = level_item(scene, i);
        if (item.kind > YOMP_CLASS_TERRAIN) continue;
        if (item.kind == YOMP_CLASS_SOLID && item.point_count == 0 &&
            paint_solid(tiles, map, &item))
            continue;
        return complain("%s: batch needs a map of solid and free tiles alone, but this has a %s at "
                        "%g,%g that is no solid block of whole tiles; use `yomp path`",
                        file, yomp_class_name(item.kind), item.center.x, item.center.y);
    }
    return true;
}

uint8_t *tiles_of_level(const yomp_scene *scene, const char *file, uint32_t *columns,
                        uint32_t *rows) {
    yomp_scene_info map = level_info(scene);
    double across = map.size.x / map.tile_size;
    double down = map.size.y / map.tile_size;
    if (map.view != YOMP_VIEW_TOP || !is_whole(across) || !is_whole(down) ||
        fmin(across, down) < 0.5 || across * down > MOST_TILES) {
        complain("%s: batch needs a top-down map of up to %.0f whole tiles", file, MOST_TILES);
        return NULL;
    }
    *columns = (uint32_t)round(across);
    *rows = (uint32_t)round(down);
    uint8_t *tiles = calloc(*columns, *rows);
    if (!tiles) complain("out of memory");
    if (tiles && paint_level(tiles, scene, file)) return tiles;
    free(tiles);
    return NULL;
}

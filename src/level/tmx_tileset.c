/* Tiled's tilesets, inside a map or in files of their own. */
#include "tmx.h"

#include <stdlib.h>
#include <string.h>

static bool read_size(yl_reader *reader, const yl_element *element, yomp_vec2 *size) {
    return !element || (yl_get_number(reader, element, "width", &size->x) &&
                        yl_get_number(reader, element, "height", &size->y));
}

/* On a map a closed polyline may be a pen, but nobody is meant to be inside a tile. */
static void fill_loop(yl_object *collider) {
    const yl_points *points = &collider->points;
    if (collider->form != YL_POLYLINE || points->count < 4) return;
    yomp_vec2 last = points->items[points->count - 1];
    if (last.x == points->items[0].x && last.y == points->items[0].y) collider->form = YL_POLYGON;
}

static bool read_tile(yl_tmx *tmx, const yl_element *element, yl_tileset *tileset) {
    yl_reader *reader = tmx->reader;
    yl_tile tile = {.size = tileset->tile_size};
    int64_t id = 0;
    /* A tile's own size, where it has one, is the part of its image that it uses. */
    if (!yl_require(reader, element, "id") ||
        !yl_get_whole(reader, element, "id", 0, YL_TILE_ID, &id) ||
        !yl_tmx_read_tags(reader, element, &tile.tags) ||
        !yl_tmx_add_defaults(tmx, NULL, &tile.tags) ||
        !read_size(reader, yl_child(element, "image"), &tile.size) ||
        !read_size(reader, element, &tile.size))
        return false;
    tile.id = (uint32_t)id;

    const yl_element *colliders = yl_child(element, "objectgroup");
    yl_palette no_tiles = {0};
    if (colliders && !yl_tmx_read_objects(tmx, colliders, &no_tiles, &tile.colliders)) return false;
    for (size_t i = 0; i < tile.colliders.count; i++)
        fill_loop(&tile.colliders.items[i]);
    return YL_PUSH(reader, tileset->tiles, tile);
}

static bool read_anchor(const yl_tmx *tmx, const yl_element *element, yomp_vec2 *anchor) {
    static const char *const names[3][3] = {{"topleft", "top", "topright"},
                                            {"left", "center", "right"},
                                            {"bottomleft", "bottom", "bottomright"}};
    const char *name = yl_get_text(element, "objectalignment", "unspecified");
    if (strcmp(name, "unspecified") == 0) name = tmx->isometric ? "bottom" : "bottomleft";
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            if (strcmp(name, names[row][column]) != 0) continue;
            *anchor = (yomp_vec2){column / 2.0, row / 2.0};
            return true;
        }
    }
    return YL_BAD(tmx->reader, element->place, "save the tileset again from Tiled",
                  "the objectalignment \"%.40s\" is not known", name);
}

static const void *parse_tileset(yl_tmx *tmx, const yl_element *element) {
    yl_reader *reader = tmx->reader;
    const char *source = yl_get_text(element, "source", NULL);
    /* The markers for automapping are built into Tiled, and have no file. */
    if (source && !strstr(source, ":/automap-tiles.tsx"))
        return yl_tmx_follow(tmx, element, "source", "tileset", parse_tileset);
    yl_tileset *tileset = yl_allocate(reader, sizeof *tileset);
    int64_t tile_count = 0;
    if (!tileset || !yl_get_number(reader, element, "tilewidth", &tileset->tile_size.x) ||
        !yl_get_number(reader, element, "tileheight", &tileset->tile_size.y) ||
        !yl_get_whole(reader, element, "tilecount", 0, UINT32_MAX, &tile_count) ||
        !read_anchor(tmx, element, &tileset->anchor))
        return NULL;
    tileset->name = yl_get_text(element, "name", "");
    tileset->tile_count = (uint32_t)tile_count;
    tileset->fits_cell = strcmp(yl_get_text(element, "tilerendersize", ""), "grid") == 0;
    tileset->keeps_aspect =
        strcmp(yl_get_text(element, "fillmode", ""), "preserve-aspect-fit") == 0;

    const yl_element *offset = yl_child(element, "tileoffset");
    if (offset && (!yl_get_number(reader, offset, "x", &tileset->offset.x) ||
                   !yl_get_number(reader, offset, "y", &tileset->offset.y)))
        return NULL;
    const yl_element *grid = yl_child(element, "grid");
    if (grid && strcmp(yl_get_text(grid, "orientation", ""), "isometric") == 0 &&
        !read_size(reader, grid, &tileset->diamond))
        return NULL;
    YL_EACH_CHILD(child, element) {
        if (yl_is_named(child, "tile") && !read_tile(tmx, child, tileset)) return NULL;
    }
    return yl_sort_tiles(reader, tileset) ? tileset : NULL;
}

/* Of two with the same first id, the earlier is empty. */
static int compare_uses(const void *first, const void *second) {
    const yl_tileset_use *a = first;
    const yl_tileset_use *b = second;
    if (a->first_id != b->first_id) return a->first_id > b->first_id ? 1 : -1;
    return (a->rank > b->rank) - (a->rank < b->rank);
}

bool yl_tmx_read_palette(yl_tmx *tmx, const yl_element *element, yl_palette *palette) {
    yl_reader *reader = tmx->reader;
    YL_EACH_CHILD(child, element) {
        if (!yl_is_named(child, "tileset")) continue;
        int64_t first_id = 0;
        if (!yl_require(reader, child, "firstgid") ||
            !yl_get_whole(reader, child, "firstgid", 1, YL_TILE_ID, &first_id))
            return false;
        yl_tileset_use use = {(uint32_t)first_id, palette->count, parse_tileset(tmx, child)};
        if (!use.tileset || !YL_PUSH(reader, *palette, use)) return false;
    }
    if (palette->items) qsort(palette->items, palette->count, sizeof *palette->items, compare_uses);
    return true;
}

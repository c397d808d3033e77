/* LDtk's layers of cells. An IntGrid's values are tiles whose class is the value's name. */
#include "ldtk.h"

#include "cells.h"
#include "text.h"

#include <math.h>
#include <string.h>

#define SAVE_AGAIN "save the project again from LDtk"

const yl_element *yl_ldtk_find_definition(const yl_element *holder, const char *kind,
                                          const char *uid) {
    YL_EACH_CHILD(child, holder) {
        if (yl_is_named(child, kind) && strcmp(yl_get_text(child, "uid", ""), uid) == 0)
            return child;
    }
    return NULL;
}

static yl_tile plain_tile(const yl_tileset *tileset, int64_t id, yl_place place) {
    return (yl_tile){.tags = {.name = "", .class_name = "", .place = place},
                     .id = (uint32_t)id,
                     .size = tileset->tile_size};
}

static bool add_mark(yl_reader *reader, yl_tile *tile, const char *key) {
    yl_property mark = {.key = key, .value = "true", .place = tile->tags.place};
    return !*key || YL_PUSH(reader, tile->tags.properties, mark);
}

/* A value's group is a property that is true. */
static bool name_values(yl_reader *reader, const yl_element *definition, yl_tileset *tileset) {
    YL_EACH_CHILD(value, definition) {
        if (!yl_is_named(value, "intGridValues")) continue;
        int64_t id = (int64_t)tileset->tiles.count + 1;
        if (!yl_get_whole(reader, value, "value", 1, YL_TILE_ID, &id)) return false;
        yl_tile tile = plain_tile(tileset, id, value->place);
        tile.tags.class_name = yl_get_text(value, "identifier", "");
        const yl_element *group = yl_ldtk_find_definition(definition, "intGridValuesGroups",
                                                          yl_get_text(value, "groupUid", "0"));
        if (group && !add_mark(reader, &tile, yl_get_text(group, "identifier", ""))) return false;
        if (!YL_PUSH(reader, tileset->tiles, tile)) return false;
    }
    return yl_sort_tiles(reader, tileset);
}

/* Every tile up to this one is listed, so that its id is its place. */
static yl_tile *describe_tile(yl_reader *reader, yl_tileset *tileset, const char *word,
                              yl_place place) {
    double id = 0;
    if (!word) return NULL;
    if (!yl_parse_number(word, &id) || id < 0 || id >= YL_TILE_ID) {
        yl_report(reader, YOMP_ERROR_FORMAT, place, SAVE_AGAIN, "\"%.20s\" is not a tile number",
                  word);
        return NULL;
    }
    reader->place = place;
    if (!YL_RESERVE(reader, tileset->tiles, (size_t)id + 1)) return NULL;
    while (tileset->tiles.count <= (size_t)id) {
        yl_tile tile = plain_tile(tileset, (int64_t)tileset->tiles.count, place);
        if (!YL_PUSH(reader, tileset->tiles, tile)) return NULL;
    }
    return &tileset->tiles.items[(size_t)id];
}

/* Each of a tile's enum tags is a property that is true, and its custom data is its class. */
static bool tag_tiles(yl_reader *reader, const yl_element *definition, yl_tileset *tileset) {
    YL_EACH_CHILD(tag, definition) {
        if (yl_is_named(tag, "customData")) {
            yl_tile *tile =
                describe_tile(reader, tileset, yl_get_text(tag, "tileId", ""), tag->place);
            if (tile) tile->tags.class_name = yl_trim(reader, yl_get_text(tag, "data", ""));
            if (!tile || !tile->tags.class_name) return false;
        }
        if (!yl_is_named(tag, "enumTags")) continue;
        for (const char *list = yl_get_text(tag, "tileIds", ""); *list;) {
            yl_tile *tile = describe_tile(reader, tileset, yl_next_name(reader, &list), tag->place);
            if (!tile || !add_mark(reader, tile, yl_get_text(tag, "enumValueId", ""))) return false;
        }
    }
    return true;
}

typedef struct picture {
    yomp_vec2 position;
    int64_t id, flips;
} picture;

static bool is_tagged(const yl_tileset *tileset, uint32_t cell) {
    size_t id = (cell & YL_TILE_ID) - 1;
    const yl_tags *tags = id < tileset->tiles.count ? &tileset->tiles.items[id].tags : NULL;
    return tags && (tags->properties.count > 0 || *tags->class_name);
}

/* Of the tiles that are stacked in a cell, each with tags counts. */
static bool place_picture(yl_reader *reader, picture tile, const yl_tileset *tileset,
                          bool only_tagged, yl_layer *layer) {
    yl_chunk *whole = layer->chunks.items;
    int64_t column = (int64_t)floor(tile.position.x / tileset->tile_size.x + 0.5);
    int64_t row = (int64_t)floor(tile.position.y / tileset->tile_size.y + 0.5);
    if (column < 0 || row < 0 || column >= whole->span.columns || row >= whole->span.rows)
        return true;
    uint32_t *cell = &whole->cells[row * whole->span.columns + column];
    uint32_t shown = (uint32_t)(tile.id + 1) | (tile.flips & 1 ? YL_FLIP_X : 0) |
                     (tile.flips & 2 ? YL_FLIP_Y : 0);
    if (!is_tagged(tileset, shown) && (only_tagged || *cell != 0)) return true;
    if (is_tagged(tileset, *cell) && *cell != shown) {
        yl_chunk above = {{column, row, 1, 1}, .place = whole->place};
        if (!yl_allocate_cells(reader, &above) || !YL_PUSH(reader, layer->chunks, above))
            return false;
        cell = above.cells;
    }
    *cell = shown;
    return true;
}

static bool read_picture(yl_reader *reader, const yl_element *element, picture *tile) {
    return yl_require(reader, element, "px") &&
           yl_get_point(reader, element, "px", &tile->position) &&
           yl_get_whole(reader, element, "t", 0, YL_TILE_ID - 1, &tile->id) &&
           yl_get_whole(reader, element, "f", 0, 3, &tile->flips);
}

/* Reads one of the "autoLayerTiles", and gives what follows it, or NULL if it is bad. */
static const char *scan_picture(const char *text, picture *tile) {
    while (*text != ';') {
        char key = *text;
        double numbers[2] = {0, 0};
        for (int i = 0; i < (key == 'p' ? 2 : 1); i++) {
            text = *text ? yl_scan_number(text + 1, &numbers[i]) : NULL;
            if (!text || fabs(numbers[i]) >= YL_TILE_ID || (key != 'p' && numbers[i] < 0))
                return NULL;
        }
        if (key == 'p') tile->position = (yomp_vec2){numbers[0], numbers[1]};
        if (key == 't') tile->id = (int64_t)numbers[0];
        if (key == 'f') tile->flips = (int64_t)numbers[0];
        text += *text == ',';
    }
    return text + 1;
}

static bool read_pictures(const yl_ldtk *ldtk, const yl_element *instance, yl_tileset *tileset,
                          yl_layer *layer) {
    yl_reader *reader = ldtk->reader;
    const yl_element *definition = yl_ldtk_find_definition(
        ldtk->definitions, "tilesets", yl_get_text(instance, "__tilesetDefUid", ""));
    if (definition) tileset->name = yl_get_text(definition, "identifier", "");
    if (definition && !tag_tiles(reader, definition, tileset)) return false;
    YL_EACH_CHILD(child, instance) {
        picture tile = {0};
        if (yl_is_named(child, "gridTiles") &&
            !(read_picture(reader, child, &tile) &&
              place_picture(reader, tile, tileset, false, layer)))
            return false;
    }
    /* An IntGrid's own tiles lie on its values, so only their tags say anything new. */
    bool only_tagged = yl_ldtk_is_int_grid(instance);
    for (const char *text = yl_get_text(instance, "autoLayerTiles", ""); *text;) {
        picture tile = {0};
        text = scan_picture(text, &tile);
        if (!text) {
            return YL_BAD(reader, instance->place, SAVE_AGAIN,
                          "one of the autoLayerTiles of \"%s\" is damaged", layer->path);
        }
        if (!place_picture(reader, tile, tileset, only_tagged, layer)) return false;
    }
    return true;
}

static bool read_values(const yl_ldtk *ldtk, const yl_element *instance, yl_tileset *tileset,
                        yl_layer *layer) {
    const yl_element *definition = yl_ldtk_find_definition(
        ldtk->definitions, "layers", yl_get_text(instance, "layerDefUid", ""));
    return (!definition || name_values(ldtk->reader, definition, tileset)) &&
           yl_require(ldtk->reader, instance, "intGridCsv") &&
           yl_decode_cells(ldtk->reader, yl_get_text(instance, "intGridCsv", ""), "csv", "",
                           layer->chunks.items);
}

bool yl_ldtk_is_int_grid(const yl_element *instance) {
    return strcmp(yl_get_text(instance, "__type", ""), "IntGrid") == 0;
}

bool yl_ldtk_read_cells(const yl_ldtk *ldtk, const yl_element *instance, yl_layer *layer) {
    yl_reader *reader = ldtk->reader;
    yl_chunk chunk = {.place = instance->place};
    yl_tileset *tileset = yl_allocate(reader, sizeof *tileset);
    if (!tileset || !yl_require(reader, instance, "__cWid") ||
        !yl_require(reader, instance, "__cHei") ||
        !yl_get_whole(reader, instance, "__cWid", 0, INT32_MAX, &chunk.span.columns) ||
        !yl_get_whole(reader, instance, "__cHei", 0, INT32_MAX, &chunk.span.rows) ||
        !yl_allocate_cells(reader, &chunk))
        return false;
    tileset->name = layer->tags.name;
    tileset->tile_size = layer->cell_size;
    yl_tileset_use use = {.first_id = layer->is_art ? 1 : 0, .tileset = tileset};
    yl_palette palette = {&use, 1, 1};
    return YL_PUSH(reader, layer->chunks, chunk) &&
           (layer->is_art ? read_pictures : read_values)(ldtk, instance, tileset, layer) &&
           yl_list_stamps(reader, &palette, layer);
}

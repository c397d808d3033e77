/* LDtk's layers of cells. An IntGrid's values are tiles whose class is the value's name. */
#include "ldtk.h"

#include "cells.h"
#include "text.h"

#include <math.h>
#include <string.h>

static const yl_element *find_definition(const yl_element *holder, const char *kind,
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
        const yl_element *group =
            find_definition(definition, "intGridValuesGroups", yl_get_text(value, "groupUid", "0"));
        if (group && !add_mark(reader, &tile, yl_get_text(group, "identifier", ""))) return false;
        if (!YL_PUSH(reader, tileset->tiles, tile)) return false;
    }
    return yl_sort_tiles(reader, tileset);
}

/* Each of a tile's enum tags is a property that is true. */
static bool tag_tiles(yl_reader *reader, const yl_element *definition, yl_tileset *tileset) {
    YL_EACH_CHILD(tag, definition) {
        if (!yl_is_named(tag, "enumTags")) continue;
        for (const char *list = yl_get_text(tag, "tileIds", ""); *list;) {
            const char *word = yl_next_name(reader, &list);
            double id = 0;
            if (!word) return false;
            if (!yl_parse_number(word, &id) || id < 0 || id >= YL_TILE_ID) {
                return YL_BAD(reader, tag->place, "save the project again from LDtk",
                              "\"%.20s\" is not a tile number", word);
            }
            reader->place = tag->place;
            if (!YL_RESERVE(reader, tileset->tiles, (size_t)id + 1)) return false;
            while (tileset->tiles.count <= (size_t)id) {
                yl_tile tile = plain_tile(tileset, (int64_t)tileset->tiles.count, tag->place);
                if (!YL_PUSH(reader, tileset->tiles, tile)) return false;
            }
            yl_tile *tile = &tileset->tiles.items[(size_t)id];
            if (!add_mark(reader, tile, yl_get_text(tag, "enumValueId", ""))) return false;
        }
    }
    return true;
}

/* Where tiles are stacked in a cell, the last with tags stands for them. */
static bool place_tile(yl_reader *reader, const yl_element *tile, const yl_tileset *tileset,
                       yl_chunk *chunk) {
    yomp_vec2 position = {0, 0};
    int64_t id = 0;
    int64_t flips = 0;
    if (!yl_require(reader, tile, "px") || !yl_get_point(reader, tile, "px", &position) ||
        !yl_get_whole(reader, tile, "t", 0, YL_TILE_ID - 1, &id) ||
        !yl_get_whole(reader, tile, "f", 0, 3, &flips))
        return false;
    int64_t column = (int64_t)floor(position.x / tileset->tile_size.x + 0.5);
    int64_t row = (int64_t)floor(position.y / tileset->tile_size.y + 0.5);
    if (column < 0 || row < 0 || column >= chunk->span.columns || row >= chunk->span.rows)
        return true;
    uint32_t *cell = &chunk->cells[row * chunk->span.columns + column];
    bool tagged =
        (size_t)id < tileset->tiles.count && tileset->tiles.items[id].tags.properties.count > 0;
    if (*cell == 0 || tagged)
        *cell = (uint32_t)(id + 1) | (flips & 1 ? YL_FLIP_X : 0) | (flips & 2 ? YL_FLIP_Y : 0);
    return true;
}

static bool read_pictures(const yl_ldtk *ldtk, const yl_element *instance, yl_tileset *tileset,
                          yl_chunk *chunk) {
    const yl_element *definition = find_definition(ldtk->definitions, "tilesets",
                                                   yl_get_text(instance, "__tilesetDefUid", ""));
    if (definition) tileset->name = yl_get_text(definition, "identifier", "");
    if (definition && !tag_tiles(ldtk->reader, definition, tileset)) return false;
    YL_EACH_CHILD(tile, instance) {
        if (yl_is_named(tile, "gridTiles") && !place_tile(ldtk->reader, tile, tileset, chunk))
            return false;
    }
    return true;
}

static bool read_values(const yl_ldtk *ldtk, const yl_element *instance, yl_tileset *tileset,
                        yl_chunk *chunk) {
    const yl_element *definition =
        find_definition(ldtk->definitions, "layers", yl_get_text(instance, "layerDefUid", ""));
    return (!definition || name_values(ldtk->reader, definition, tileset)) &&
           yl_require(ldtk->reader, instance, "intGridCsv") &&
           yl_decode_cells(ldtk->reader, yl_get_text(instance, "intGridCsv", ""), "csv", "", chunk);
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
    layer->is_art = strcmp(yl_get_text(instance, "__type", ""), "IntGrid") != 0;
    yl_tileset_use use = {.first_id = layer->is_art ? 1 : 0, .tileset = tileset};
    yl_palette palette = {&use, 1, 1};
    return (layer->is_art ? read_pictures : read_values)(ldtk, instance, tileset, &chunk) &&
           YL_PUSH(reader, layer->chunks, chunk) && yl_list_stamps(reader, &palette, layer);
}

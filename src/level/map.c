#include "map.h"

#include "text.h"

#include <stdlib.h>

/* From the end, where an object's own properties follow its template's. */
const yl_property *yl_find_property(const yl_tags *tags, const char *key) {
    for (size_t i = tags->properties.count; i-- > 0;) {
        if (yl_same_word(tags->properties.items[i].key, key)) return &tags->properties.items[i];
    }
    return NULL;
}

static int compare_id_to_tile(const void *id, const void *tile) {
    uint32_t wanted = *(const uint32_t *)id;
    uint32_t found = ((const yl_tile *)tile)->id;
    return (wanted > found) - (wanted < found);
}

bool yl_find_stamp(yl_reader *reader, const yl_palette *palette, uint32_t cell, yl_place place,
                   yl_stamp *stamp) {
    uint32_t global_id = cell & YL_TILE_ID;
    size_t after = palette->count;
    while (after > 0 && palette->items[after - 1].first_id > global_id)
        after--;
    if (after == 0) {
        return YL_BAD(reader, place, "add the tileset that it came from",
                      "tile %lu is in no tileset", (unsigned long)global_id);
    }

    const yl_tileset *tileset = palette->items[after - 1].tileset;
    uint32_t id = global_id - palette->items[after - 1].first_id;
    *stamp = (yl_stamp){tileset, NULL, tileset->tile_size, cell & ~YL_TILE_ID};
    if (tileset->tiles.count > 0) {
        stamp->tile = bsearch(&id, tileset->tiles.items, tileset->tiles.count, sizeof(yl_tile),
                              compare_id_to_tile);
    }
    if (stamp->tile) stamp->size = stamp->tile->size;
    if (stamp->tile || tileset->tile_count == 0 || id < tileset->tile_count) return true;
    return yl_warn(reader, place, "tiles past the end of tileset \"%s\" are read as plain tiles",
                   tileset->name);
}

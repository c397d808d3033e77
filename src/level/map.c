#include "map.h"

#include "text.h"

#include <stdlib.h>
#include <string.h>

/* From the end, where an object's own properties follow its template's. */
const yl_property *yl_find_property(const yl_tags *tags, const char *key) {
    for (size_t i = tags->properties.count; i-- > 0;) {
        if (yl_same_word(tags->properties.items[i].key, key)) return &tags->properties.items[i];
    }
    return NULL;
}

bool yl_own_properties(yl_reader *reader, yl_tags *tags) {
    yl_tags shared = *tags;
    memset(&tags->properties, 0, sizeof tags->properties);
    for (size_t i = 0; i < shared.properties.count; i++) {
        if (!YL_PUSH(reader, tags->properties, shared.properties.items[i])) return false;
    }
    return true;
}

static int compare_id_to_tile(const void *id, const void *tile) {
    uint32_t wanted = *(const uint32_t *)id;
    uint32_t found = ((const yl_tile *)tile)->id;
    return (wanted > found) - (wanted < found);
}

bool yl_find_stamp(yl_reader *reader, const yl_palette *palette, uint32_t cell, yl_place place,
                   yl_stamp *stamp) {
    uint32_t global_id = cell & YL_TILE_ID;
    size_t after = 0;
    for (size_t end = palette->count; after < end;) {
        size_t middle = (after + end) / 2;
        if (palette->items[middle].first_id > global_id) {
            end = middle;
        } else {
            after = middle + 1;
        }
    }
    if (after == 0) {
        return YL_BAD(reader, place, "add the tileset that it came from",
                      "tile %lu is in no tileset", (unsigned long)global_id);
    }

    const yl_tileset *tileset = palette->items[after - 1].tileset;
    uint32_t id = global_id - palette->items[after - 1].first_id;
    *stamp = (yl_stamp){tileset, NULL, tileset->tile_size, id, cell & ~YL_TILE_ID};
    if (tileset->tiles.count > 0) {
        stamp->tile = bsearch(&id, tileset->tiles.items, tileset->tiles.count, sizeof(yl_tile),
                              compare_id_to_tile);
    }
    if (stamp->tile) stamp->size = stamp->tile->size;
    if (stamp->tile || tileset->tile_count == 0 || id < tileset->tile_count) return true;
    return yl_warn(reader, place, "tiles past the end of tileset \"%s\" are read as plain tiles",
                   tileset->name);
}

typedef struct numbered_cell {
    uint32_t cell, number;
} numbered_cell;

/* A hash table, never more than half full. */
typedef struct cell_table {
    numbered_cell *slots;
    size_t size;
} cell_table;

static numbered_cell *slot_for(cell_table table, uint32_t cell) {
    size_t at = (size_t)(cell * UINT64_C(0x9E3779B97F4A7C15) >> 32) & (table.size - 1);
    while (table.slots[at].cell != cell && table.slots[at].cell != 0)
        at = (at + 1) & (table.size - 1);
    return &table.slots[at];
}

static bool enlarge_table(yl_reader *reader, cell_table *table) {
    cell_table larger = {NULL, table->size > 0 ? 4 * table->size : 16};
    larger.slots = yl_allocate(reader, larger.size * sizeof *larger.slots);
    if (!larger.slots) return false;
    for (size_t i = 0; i < table->size; i++) {
        if (table->slots[i].cell) *slot_for(larger, table->slots[i].cell) = table->slots[i];
    }
    yl_release(reader, table->slots, table->size * sizeof *table->slots);
    *table = larger;
    return true;
}

static bool number_cell(yl_reader *reader, const yl_palette *palette, yl_layer *layer,
                        cell_table *table, uint32_t *cell) {
    /* A flipped empty cell finds an empty slot, whose number is 0. */
    uint32_t key = *cell & YL_TILE_ID ? *cell : 0;
    numbered_cell *slot = slot_for(*table, key);
    *cell = slot->number;
    if (slot->cell == key) return true;
    yl_stamp stamp;
    if (!yl_find_stamp(reader, palette, key, reader->place, &stamp) ||
        !YL_PUSH(reader, layer->stamps, stamp))
        return false;
    *cell = (uint32_t)layer->stamps.count;
    *slot = (numbered_cell){key, *cell};
    return 2 * layer->stamps.count <= table->size || enlarge_table(reader, table);
}

bool yl_list_stamps(yl_reader *reader, const yl_palette *palette, yl_layer *layer) {
    enum { RECENT = 1024 };
    numbered_cell recent[RECENT] = {{0, 0}}; /* by their low bits, to spare the table's probes */
    cell_table table = {NULL, 0};
    if (!enlarge_table(reader, &table)) return false;
    for (size_t i = 0; i < layer->chunks.count; i++) {
        const yl_chunk *chunk = &layer->chunks.items[i];
        const uint32_t *end = chunk->cells + chunk->span.columns * chunk->span.rows;
        reader->place = chunk->place;
        for (uint32_t *cell = chunk->cells; cell < end; cell++) {
            numbered_cell *known = &recent[*cell % RECENT];
            if (known->cell != *cell) {
                *known = (numbered_cell){*cell, *cell};
                if (!number_cell(reader, palette, layer, &table, &known->number)) return false;
            }
            *cell = known->number;
        }
    }
    yl_release(reader, table.slots, table.size * sizeof *table.slots);
    return true;
}

/* Of one tile's parts, that with properties comes last. */
static int compare_tiles(const void *first, const void *second) {
    const yl_tile *a = first;
    const yl_tile *b = second;
    if (a->id != b->id) return a->id > b->id ? 1 : -1;
    return (a->tags.properties.count > 0) - (b->tags.properties.count > 0);
}

bool yl_sort_tiles(yl_reader *reader, yl_tileset *tileset) {
    yl_tile *tiles = tileset->tiles.items;
    if (!tiles) return true;
    qsort(tiles, tileset->tiles.count, sizeof *tiles, compare_tiles);
    size_t kept = 1;
    for (size_t i = 1; i < tileset->tiles.count; i++) {
        yl_tile *last = &tiles[kept - 1];
        const yl_tile *tile = &tiles[i];
        if (tile->id != last->id) {
            tiles[kept++] = *tile;
        } else if (last->tags.properties.count == 0 && tile->tags.properties.count > 0 &&
                   !*tile->tags.class_name && tile->colliders.count == 0) {
            last->tags.properties = tile->tags.properties;
        } else {
            return YL_BAD(reader, tile->tags.place, "remove one of the two",
                          "tile %lu is described twice", (unsigned long)tile->id);
        }
    }
    tileset->tiles.count = kept;
    return true;
}

/* Shapes from a game's tile array. */
#include "base/abi.h"
#include "base/error.h"
#include "world/shapes.h"

#include <string.h>

typedef struct tile_import {
    yomp_world *world;
    yomp_tiles_def def;
    yomp_shape_def figures;
    ym_indices slot_of; /* by tile: its shape's slot, or 0 */
    ym_indices added;
} tile_import;

void yomp_tiles_def_init(yomp_tiles_def *def, size_t struct_size, const yomp_world *world) {
    yomp_shape_def shape = yomp_default_shape_def(YOMP_SOLID);
    yomp_tiles_def defaults;
    memset(&defaults, 0, sizeof defaults);
    defaults.tile_bytes = 1;
    defaults.merge = true;
    defaults.origin = world ? world->def.origin : ym_vec(0, 0);
    defaults.tile_size = world ? ym_vec(world->def.scale, world->def.scale) : ym_vec(1, 1);
    defaults.hp = shape.hp;
    defaults.multiplier = shape.multiplier;
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

static yomp_vec2 tile_corner(const yomp_tiles_def *def, uint32_t column, uint32_t row) {
    return ym_add(def->origin, ym_vec(def->tile_size.x * column, def->tile_size.y * row));
}

static yomp_status check_tiles_def(const yomp_world *world, const yomp_tiles_def *def,
                                   yomp_error *error) {
    YM_REQUIRE(def->tiles);
    YM_TRY(ym_check_place(world, def->origin, "origin", error));
    YM_TRY(ym_check_point(def->tile_size, "tile_size", error));
    YM_TRY(ym_check_positive(def->tile_size.x, "tile_size.x", error));
    YM_TRY(ym_check_place(world, tile_corner(def, def->columns, def->rows), "the last tile's place",
                          error));
    if (ym_min(def->tile_size.x, fabs(def->tile_size.y)) < world->skin) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give tiles a width and a height",
                       "a tile_size of %g x %g has no area", def->tile_size.x, def->tile_size.y);
    }
    if (def->columns == 0 || def->rows == 0) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "set columns and rows",
                       "there are no tiles: columns or rows is 0");
    }
    if (def->tile_bytes != 1 && def->tile_bytes != 2 && def->tile_bytes != 4) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "use 1, 2 or 4", "tile_bytes is %lu",
                       (unsigned long)def->tile_bytes);
    }
    if (def->row_stride != 0 && def->row_stride < (uint64_t)def->columns * def->tile_bytes) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "count it in bytes, or leave it 0",
                       "row_stride %lu is shorter than a row", (unsigned long)def->row_stride);
    }
    return YOMP_OK;
}

static uint32_t read_tile(const yomp_tiles_def *def, uint32_t column, uint32_t row) {
    size_t stride = def->row_stride ? def->row_stride : (size_t)def->columns * def->tile_bytes;
    const uint8_t *bytes =
        (const uint8_t *)def->tiles + row * stride + (size_t)column * def->tile_bytes;
    uint16_t narrow = 0;
    uint32_t wide = 0;
    if (def->tile_bytes == 2) memcpy(&narrow, bytes, sizeof narrow);
    if (def->tile_bytes == 4) memcpy(&wide, bytes, sizeof wide);
    return def->tile_bytes == 1 ? *bytes : wide + narrow;
}

/* Whether the tiles of `row` from `column` up to `end` are all wanted, and in no shape yet. */
static bool tiles_are_open(const tile_import *job, uint32_t column, uint32_t end, uint32_t row) {
    const yomp_tiles_def *def = &job->def;
    if (end > def->columns || row >= def->rows) return false;
    for (; column < end; column++) {
        uint32_t tile = read_tile(def, column, row);
        if (def->value ? tile != def->value : tile == 0) return false;
        if (job->slot_of.items[row * def->columns + column] != 0) return false;
    }
    return true;
}

/* Adds the widest, then the tallest, rectangle that starts at a tile. */
static bool add_tile_block(tile_import *job, uint32_t column, uint32_t row) {
    const yomp_tiles_def *def = &job->def;
    uint32_t right = column + 1;
    uint32_t bottom = row + 1;
    if (def->merge && def->kind != YOMP_BREAKABLE) {
        while (tiles_are_open(job, right, right + 1, row))
            right++;
        while (tiles_are_open(job, column, right, bottom))
            bottom++;
    }
    ym_memory *memory = &job->world->memory;
    ym_box box = ym_box_of(tile_corner(def, column, row), tile_corner(def, right, bottom));
    ym_shape shape;
    if (!YM_RESERVE(memory, job->added, (size_t)job->added.count + 1)) return false;
    if (!ym_shape_make_box(memory, &job->figures, box, &shape)) return false;
    uint32_t slot = ym_shapes_insert(job->world, &shape);
    if (slot == YM_NONE) return false;
    job->added.items[job->added.count++] = slot;
    for (uint32_t y = row; y < bottom; y++) {
        for (uint32_t x = column; x < right; x++)
            job->slot_of.items[y * def->columns + x] = slot;
    }
    return true;
}

static bool add_tile_blocks(tile_import *job) {
    uint64_t count = (uint64_t)job->def.columns * job->def.rows;
    if (count >= YM_NONE || !YM_RESIZE(&job->world->memory, job->slot_of, count)) return false;
    memset(job->slot_of.items, 0, job->slot_of.count * sizeof *job->slot_of.items);
    for (uint32_t row = 0; row < job->def.rows; row++) {
        for (uint32_t column = 0; column < job->def.columns; column++) {
            if (!tiles_are_open(job, column, column + 1, row)) continue;
            if (!add_tile_block(job, column, row)) return false;
        }
    }
    return true;
}

static void announce_tiles(const tile_import *job) {
    yomp_world *world = job->world;
    for (uint32_t i = 0; job->def.shapes && i < job->slot_of.count; i++) {
        uint32_t slot = job->slot_of.items[i];
        job->def.shapes[i] = slot ? ym_ids_name(&world->ids, slot) : 0;
    }
    ym_box changed = ym_box_empty();
    for (uint32_t i = 0; i < job->added.count; i++) {
        changed = ym_box_union(changed, world->shapes.items[job->added.items[i]].box);
    }
    ym_world_record(world, changed, YM_ADDED);
}

yomp_status yomp_world_add_tiles(yomp_world *world, const yomp_tiles_def *def, yomp_error *error) {
    YM_REQUIRE(world);
    tile_import job;
    memset(&job, 0, sizeof job);
    job.world = world;
    job.def = yomp_default_tiles_def(world);
    YM_TRY(ym_read_def(&job.def, sizeof job.def, def, "yomp_tiles_def", error));
    YM_TRY(check_tiles_def(world, &job.def, error));
    job.figures = yomp_default_shape_def(job.def.kind);
    job.figures.hp = job.def.hp;
    job.figures.multiplier = job.def.multiplier;
    YM_TRY(ym_check_shape_figures(&job.figures, error));

    bool added = add_tile_blocks(&job);
    if (added) announce_tiles(&job);
    while (!added && job.added.count > 0) {
        ym_shapes_undo_insert(world, job.added.items[--job.added.count]);
    }
    YM_RELEASE(&world->memory, job.slot_of);
    YM_RELEASE(&world->memory, job.added);
    return added ? YOMP_OK : YM_OUT_OF_MEMORY(error);
}

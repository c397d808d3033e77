/* Shapes from a game's tile array. */
#include "base/abi.h"
#include "base/error.h"
#include "geometry/tile_blocks.h"
#include "world/shapes.h"

#include <string.h>

typedef struct tile_import {
    yomp_world *world;
    yomp_tiles_def def;
    yomp_shape_def figures;
    ym_tile_blocks blocks;
    ym_indices added; /* by block: its shape's slot */
} tile_import;

void yomp_tiles_def_init(yomp_tiles_def *def, size_t struct_size, const yomp_world *world) {
    yomp_shape_def shape = yomp_default_shape_def(YOMP_SHAPE_SOLID);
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

static yomp_status check_tiles_def(const yomp_world *world, const yomp_tiles_def *def,
                                   yomp_error *error) {
    YM_TRY(ym_check_tile_array(def, world->skin, error));
    YM_TRY(ym_check_place(world, def->origin, "origin", error));
    return ym_check_place(world, ym_tile_corner(def, def->columns, def->rows),
                          "the last tile's place", error);
}

static bool add_tile_blocks(tile_import *job) {
    ym_memory *memory = &job->world->memory;
    if (job->def.kind == YOMP_SHAPE_BREAKABLE) job->def.merge = false;
    if (!ym_tile_blocks_find(memory, &job->def, &job->blocks)) return false;
    if (!YM_RESERVE(memory, job->added, job->blocks.boxes.count)) return false;
    for (uint32_t i = 0; i < job->blocks.boxes.count; i++) {
        ym_shape shape;
        if (!ym_shape_make_box(memory, &job->figures, job->blocks.boxes.items[i], &shape))
            return false;
        uint32_t slot = ym_shapes_insert(job->world, &shape);
        if (slot == YM_NONE) return false;
        job->added.items[job->added.count++] = slot;
    }
    return true;
}

static void announce_tiles(const tile_import *job) {
    yomp_world *world = job->world;
    for (uint32_t i = 0; job->def.shapes && i < job->blocks.of_tile.count; i++) {
        uint32_t block = job->blocks.of_tile.items[i] - 1;
        bool taken = block < job->added.count;
        job->def.shapes[i] = taken ? ym_ids_name(&world->ids, job->added.items[block]) : 0;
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
    ym_tile_blocks_release(&world->memory, &job.blocks);
    YM_RELEASE(&world->memory, job.added);
    return added ? YOMP_OK : YM_OUT_OF_MEMORY(error);
}

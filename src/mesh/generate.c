/* Meshes from a world's obstacles, and from a grid. */
#include "base/abi.h"
#include "base/error.h"
#include "geometry/tile_blocks.h"
#include "mesh/outline.h"
#include "world/path.h"

#include <string.h>

void yomp_mesh_build_def_init(yomp_mesh_build_def *def, size_t struct_size,
                              const yomp_world *world) {
    yomp_mesh_build_def defaults;
    memset(&defaults, 0, sizeof defaults);
    defaults.radius = YM_DEFAULT_RADIUS * (world ? world->def.scale : 1);
    if (world) defaults.allocator = world->def.allocator;
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

static yomp_status read_mesh_build_def(yomp_mesh_build_def *ours, const yomp_mesh_build_def *def,
                                       double scale, yomp_error *error) {
    if (def) YM_TRY(ym_read_def(ours, sizeof *ours, def, "yomp_mesh_build_def", error));
    YM_TRY(ym_check_not_negative(ours->radius, "radius", error));
    return ym_mesh_check_place(scale, ym_vec(ours->radius, ours->radius), "radius", error);
}

static void draft_obstacles(ym_mesh_draft *draft, const yomp_world *world) {
    for (uint32_t i = 0; i < 4; i++)
        YM_APPEND(draft->net.memory, draft->points, ym_box_corner(world->bounds, i));
    ym_mesh_draft_loop(draft, 0, 1);
    for (uint32_t slot = YM_EDGE_SHAPE + 1; slot < world->shapes.count; slot++) {
        const ym_shape *shape = &world->shapes.items[slot];
        if (!(shape->acts_as & YM_OBSTACLES) || !ym_boxes_overlap(shape->box, world->bounds))
            continue;
        uint32_t first = draft->points.count;
        for (uint32_t i = 0; i < shape->point_count; i++)
            YM_APPEND(draft->net.memory, draft->points, shape->points[i]);
        ym_mesh_draft_loop(draft, first, -1);
    }
}

/* A first triangulation unites the obstacles, so that only their outer border is worn back. */
static yomp_status draft_from_world(ym_mesh_draft *draft, const yomp_world *world,
                                    const yomp_mesh_build_def *def, yomp_error *error) {
    YM_TRY(ym_mesh_draft_open(draft, &def->allocator, world->def.scale, error));
    ym_mesh_outline outline;
    memset(&outline, 0, sizeof outline);
    ym_mesh_draft united;
    yomp_status status = ym_mesh_draft_open(&united, &def->allocator, world->def.scale, error);
    if (status == YOMP_OK) {
        draft_obstacles(&united, world);
        status = ym_mesh_outline_draft(&outline, draft->net.memory, &united, error);
    }
    YM_TRY(ym_mesh_draft_close(&united, status, NULL, error));
    return ym_mesh_draft_outline(draft, &outline, def->radius, error);
}

yomp_status yomp_mesh_create_from_world(const yomp_world *world, const yomp_mesh_build_def *def,
                                        yomp_mesh **mesh, yomp_error *error) {
    YM_REQUIRE(mesh);
    *mesh = NULL;
    YM_REQUIRE(world);
    yomp_mesh_build_def ours = yomp_default_mesh_build_def(world);
    YM_TRY(read_mesh_build_def(&ours, def, world->def.scale, error));
    ym_mesh_draft draft;
    return ym_mesh_draft_close(&draft, draft_from_world(&draft, world, &ours, error), mesh, error);
}

static double scale_of_tiles(const yomp_tiles_def *tiles) {
    return ym_min(tiles->tile_size.x, fabs(tiles->tile_size.y));
}

static yomp_status draft_from_tiles(ym_mesh_draft *draft, const yomp_tiles_def *tiles,
                                    const yomp_mesh_build_def *def, yomp_error *error) {
    YM_TRY(ym_mesh_draft_open(draft, &def->allocator, scale_of_tiles(tiles), error));
    if (tiles->tile_size.y < 0) draft->mesh->lean.y *= -1;
    if (def->radius == 0) draft->net.tolerance = 0;
    ym_mesh_outline outline;
    memset(&outline, 0, sizeof outline);
    ym_mesh_outline_tiles(&outline, draft->net.memory, tiles);
    return ym_mesh_draft_outline(draft, &outline, def->radius, error);
}

yomp_status yomp_mesh_create_from_tiles(const yomp_tiles_def *tiles, const yomp_mesh_build_def *def,
                                        yomp_mesh **mesh, yomp_error *error) {
    YM_REQUIRE(mesh);
    *mesh = NULL;
    yomp_tiles_def grid = yomp_default_tiles_def(NULL);
    YM_TRY(ym_read_def(&grid, sizeof grid, tiles, "yomp_tiles_def", error));
    YM_TRY(ym_check_tile_array(&grid, 1e-30, error));
    double scale = scale_of_tiles(&grid);
    YM_TRY(ym_mesh_check_place(scale, grid.origin, "origin", error));
    YM_TRY(ym_mesh_check_place(scale, ym_tile_corner(&grid, grid.columns, grid.rows),
                               "the last tile's place", error));
    yomp_mesh_build_def ours = yomp_default_mesh_build_def(NULL);
    ours.radius *= scale;
    YM_TRY(read_mesh_build_def(&ours, def, scale, error));
    ym_mesh_draft draft;
    return ym_mesh_draft_close(&draft, draft_from_tiles(&draft, &grid, &ours, error), mesh, error);
}

/* A grid laid over a world. A body that keeps within free cells touches nothing, however thin the
 * world's walls are, and wherever between two centres they stand. */
#include "base/abi.h"
#include "base/error.h"
#include "grid/grid.h"
#include "world/path.h"

void yomp_grid_build_def_init(yomp_grid_build_def *def, size_t struct_size,
                              const yomp_world *world) {
    yomp_grid_build_def defaults;
    memset(&defaults, 0, sizeof defaults);
    defaults.cell_size = world ? world->def.scale : 1;
    defaults.radius = YM_DEFAULT_RADIUS * defaults.cell_size;
    if (world) defaults.allocator = world->memory.allocator;
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

/* Whether an obstacle is in a cell, or within `margin` of it. */
static bool is_cell_obstructed(const yomp_world *world, ym_box cell, double margin) {
    /* What only touches the cell does not count. */
    ym_box inner = ym_box_grow(cell, -world->skin / 4);
    ym_side_walk walk = ym_sides_near(world, ym_box_grow(inner, margin), YM_OBSTACLES);
    for (const ym_side *side; ym_next_side(&walk, &side);) {
        if (!ym_boxes_overlap(ym_box_of(side->a, side->b), ym_box_grow(inner, margin))) continue;
        ym_capsule axis = ym_capsule_of(side->a, side->b, margin);
        ym_span span = margin > 0 ? ym_clip_disc(&axis, inner) : ym_clip_axis(&axis, inner);
        if (span.begin <= span.end) return true;
    }
    return ym_is_inside(world, ym_box_center(cell), YM_OBSTACLES);
}

static yomp_status survey_world(yomp_grid *grid, const yomp_world *world, yomp_error *error) {
    const ym_tiling *tiling = &grid->tiling;
    for (int32_t y = 0; y < tiling->rows; y++) {
        for (int32_t x = 0; x < tiling->columns; x++) {
            yomp_vec2 center = ym_tiling_global(tiling, ym_tiling_center(tiling, x, y));
            if (is_cell_obstructed(world, ym_box_centered(center, tiling->size), grid->margin))
                continue;
            double cost =
                ym_clamp(ym_multiplier_at(world, center), YM_LEAST_CELL_COST, YM_MOST_CELL_COST);
            if (!ym_floor_put(&grid->ground, &grid->memory, x, y, (float)cost))
                return YM_OUT_OF_MEMORY(error);
        }
    }
    return YOMP_OK;
}

static uint32_t cells_across(const yomp_world *world, double length, double cell_size) {
    return (uint32_t)ym_clamp(ceil((length - world->skin) / cell_size), 1, UINT32_MAX);
}

yomp_status yomp_grid_create_from_world(const yomp_world *world, const yomp_grid_build_def *def,
                                        yomp_grid **grid, yomp_error *error) {
    YM_REQUIRE(grid);
    *grid = NULL;
    YM_REQUIRE(world);
    yomp_grid_build_def ours = yomp_default_grid_build_def(world);
    if (def) YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_grid_build_def", error));
    YM_TRY(ym_check_positive(ours.cell_size, "cell_size", error));
    YM_TRY(ym_check_extent(world, ours.cell_size, "cell_size", error));
    YM_TRY(ym_check_extent(world, ours.radius, "radius", error));
    if (ours.moves != YOMP_MOVES_EIGHT && ours.moves != YOMP_MOVES_FOUR) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "use YOMP_MOVES_EIGHT or YOMP_MOVES_FOUR",
                       "moves is %ld, which a grid over a world cannot have", (long)ours.moves);
    }
    yomp_grid_def plan =
        yomp_default_grid_def(cells_across(world, world->def.size.x, ours.cell_size),
                              cells_across(world, world->def.size.y, ours.cell_size));
    plan.moves = ours.moves;
    plan.origin = world->def.origin;
    plan.cell_size = ym_vec(ours.cell_size, ours.cell_size);
    plan.allocator = ours.allocator;
    yomp_grid *made = NULL;
    YM_TRY(ym_grid_open(&plan, &made, error));
    made->radius = ours.radius;
    made->margin = ym_max(ours.radius - ours.cell_size / 2, 0);
    return ym_grid_finish(made, survey_world(made, world, error), grid);
}

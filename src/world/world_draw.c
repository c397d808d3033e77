#include "base/canvas.h"
#include "base/error.h"
#include "world/palette.h"
#include "world/world.h"

static void draw_shape(ym_canvas *canvas, const ym_shape *shape) {
    yomp_color color = ym_shape_color(shape->kind, shape->hp, shape->multiplier);
    ym_canvas_polygon(canvas, shape->points, shape->point_count, color);
    if (shape->kind != YOMP_SHAPE_BREAKABLE) return;
    const yomp_vec2 *corners = shape->points;
    const yomp_vec2 outline[5] = {corners[0], corners[1], corners[2], corners[3], corners[0]};
    ym_canvas_line(canvas, outline, 5, YM_MORTAR_COLOR);
}

/* In rising rank, so that the winner of an overlap is on top. Slots are reused, so ranks rise only
 * in runs: each pass draws the least rank left, and the run that follows it. */
static void draw_terrain(const yomp_world *world, ym_canvas *canvas) {
    const ym_shape *shapes = world->shapes.items;
    uint64_t least = 0;
    for (uint32_t left = world->live_count[YOMP_SHAPE_TERRAIN]; left > 0;) {
        uint64_t next = UINT64_MAX;
        for (uint32_t i = 0; i < world->shapes.count; i++) {
            if (shapes[i].acts_as != YM_TERRAIN || shapes[i].rank < least) continue;
            if (shapes[i].rank == least) {
                draw_shape(canvas, &shapes[i]);
                least++;
                left--;
            } else if (shapes[i].rank < next) {
                next = shapes[i].rank;
            }
        }
        if (next > least) least = next;
    }
}

yomp_status yomp_world_draw(const yomp_world *world, const yomp_draw *draw, yomp_error *error) {
    YM_REQUIRE(world);
    ym_canvas canvas;
    YM_TRY(ym_canvas_open(&canvas, draw, error));
    draw_terrain(world, &canvas);
    for (uint32_t kind = YM_SOLIDS; kind <= YM_BREAKABLES; kind *= 2) {
        for (uint32_t i = YM_EDGE_SHAPE + 1; i < world->shapes.count; i++) {
            if (world->shapes.items[i].acts_as == kind)
                draw_shape(&canvas, &world->shapes.items[i]);
        }
    }
    return ym_canvas_close(&canvas, error);
}

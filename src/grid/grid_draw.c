/* Drawing a grid's cells. */
#include "base/canvas.h"
#include "base/error.h"
#include "grid/grid.h"
#include "world/palette.h"

/* Like rectangles, from column `first` to `last`, are drawn as one. */
static void draw_cells(const ym_tiling *tiling, ym_canvas *canvas, int32_t first, int32_t last,
                       int32_t y, float cost) {
    yomp_vec2 corners[6];
    uint32_t count = ym_tiling_corners(tiling, corners);
    for (uint32_t i = 0; i < count; i++) {
        yomp_vec2 center = ym_tiling_center(tiling, corners[i].x < 0 ? first : last, y);
        corners[i] = ym_tiling_global(tiling, ym_add(center, corners[i]));
    }
    ym_canvas_polygon(canvas, corners, count,
                      cost == INFINITY ? YM_SOLID_COLOR
                                       : ym_shape_color(YOMP_SHAPE_TERRAIN, 0, cost));
}

yomp_status yomp_grid_draw(const yomp_grid *grid, const yomp_draw *draw, yomp_error *error) {
    YM_REQUIRE(grid);
    const ym_tiling *tiling = &grid->tiling;
    ym_canvas canvas;
    YM_TRY(ym_canvas_open(&canvas, draw, error));
    for (int32_t y = 0; y < tiling->rows; y++) {
        for (int32_t x = 0; x < tiling->columns; x++) {
            int32_t first = x;
            float cost = ym_floor_cost(&grid->ground, x, y);
            while (!ym_is_hexagonal(tiling) && x + 1 < tiling->columns &&
                   ym_floor_cost(&grid->ground, x + 1, y) == cost)
                x++;
            if (cost != 1) draw_cells(tiling, &canvas, first, x, y, cost);
        }
    }
    return ym_canvas_close(&canvas, error);
}

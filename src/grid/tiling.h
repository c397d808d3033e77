/* The shape of a grid's cells, where each lies, and which are neighbours.
 *
 * Points here are local: measured from the grid's origin, with y growing as the rows do. */
#ifndef YM_TILING_H
#define YM_TILING_H

#include "geometry/vec.h"

#include <yomp/grid.h>

/* A cell within the grid, as row << 16 | column. */
typedef uint32_t ym_grid_spot;

static inline ym_grid_spot ym_spot_of(int32_t x, int32_t y) {
    return (uint32_t)y << 16 | (uint32_t)x;
}

static inline int32_t ym_spot_x(ym_grid_spot spot) {
    return (int32_t)(spot & 0xFFFF);
}

static inline int32_t ym_spot_y(ym_grid_spot spot) {
    return (int32_t)(spot >> 16);
}

/* Cells from `min` to `max`, both included. */
typedef struct ym_cell_box {
    yomp_cell min, max;
} ym_cell_box;

static inline yomp_cell ym_cell_of(int32_t x, int32_t y) {
    yomp_cell cell = {x, y};
    return cell;
}

static inline int32_t ym_least(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t ym_most(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t ym_sign_of(int32_t value) {
    return (value > 0) - (value < 0);
}

/* Headings 0 to 7 turn from east by way of south. Half of an even one is its view in a bitmap.
 * A set of them is a byte. */
enum { YM_HEADINGS = 8, YM_STRAIGHT_HEADINGS = 0x55 };

static inline int32_t ym_heading_x(uint32_t heading) {
    static const int32_t x[YM_HEADINGS] = {1, 1, 0, -1, -1, -1, 0, 1};
    return x[heading % YM_HEADINGS];
}

static inline int32_t ym_heading_y(uint32_t heading) {
    static const int32_t y[YM_HEADINGS] = {0, 1, 1, 1, 0, -1, -1, -1};
    return y[heading % YM_HEADINGS];
}

typedef struct ym_tiling {
    yomp_moves moves;
    int32_t columns, rows;
    yomp_vec2 origin;
    double y_sign;
    yomp_vec2 size;  /* of a cell's bounds */
    yomp_vec2 pitch; /* from one column, and one row, to the next */
    double hex_side;
    bool shifts_rows, shifts_columns;
    int32_t shifts_even; /* 1 or 0 */
    /* Lengths are priced after scaling by this. It makes hexagons regular, so that all six steps
     * cost the same. */
    yomp_vec2 metric;
    double step_lengths[YM_HEADINGS];
} ym_tiling;

yomp_status ym_tiling_make(const yomp_grid_def *def, ym_tiling *tiling, yomp_error *error);

static inline bool ym_is_hexagonal(const ym_tiling *tiling) {
    return tiling->shifts_rows || tiling->shifts_columns;
}

static inline bool ym_tiling_holds(const ym_tiling *tiling, yomp_cell cell) {
    return cell.column >= 0 && cell.column < tiling->columns && cell.row >= 0 &&
           cell.row < tiling->rows;
}

/* 1 for a hexagon in a shifted row or column, else 0. */
static inline int32_t ym_shift_of(const ym_tiling *tiling, int32_t x, int32_t y) {
    return (tiling->shifts_rows & (y ^ tiling->shifts_even)) |
           (tiling->shifts_columns & (x ^ tiling->shifts_even));
}

static inline yomp_vec2 ym_tiling_center(const ym_tiling *tiling, int32_t x, int32_t y) {
    if (!ym_is_hexagonal(tiling))
        return ym_vec((x + 0.5) * tiling->size.x, (y + 0.5) * tiling->size.y);
    int32_t shift = ym_shift_of(tiling, x, y);
    return ym_vec(x * tiling->pitch.x + (1 + (shift & tiling->shifts_rows)) * tiling->size.x / 2,
                  y * tiling->pitch.y +
                      (1 + (shift & tiling->shifts_columns)) * tiling->size.y / 2);
}

static inline yomp_vec2 ym_tiling_local(const ym_tiling *tiling, yomp_vec2 point) {
    return ym_vec(point.x - tiling->origin.x, (point.y - tiling->origin.y) * tiling->y_sign);
}

static inline yomp_vec2 ym_tiling_global(const ym_tiling *tiling, yomp_vec2 local) {
    return ym_vec(tiling->origin.x + local.x, tiling->origin.y + local.y * tiling->y_sign);
}

yomp_cell ym_tiling_cell_at(const ym_tiling *tiling, yomp_vec2 point);

/* Takes in every cell of the grid that overlaps a box, and perhaps a few more. */
ym_cell_box ym_tiling_cells_near(const ym_tiling *tiling, ym_box box);

/* About a cell's centre, in order. Gives how many. */
uint32_t ym_tiling_corners(const ym_tiling *tiling, yomp_vec2 corners[6]);

/* The headings in which a cell's neighbours are free, from ym_bits_around() of the walls. */
uint32_t ym_free_headings(uint32_t walls_around);

/* Those of the `free` headings in which a step is allowed. */
uint32_t ym_legal_steps(const ym_tiling *tiling, int32_t shift, uint32_t free);

/* The steps that are allowed whatever lies beside them. They alone decide what is connected. */
uint32_t ym_sure_steps(const ym_tiling *tiling, int32_t shift);

/* The cell some steps along each of two axes: the rows and columns, or two lines of hexagons 60
 * degrees apart. */
yomp_cell ym_tiling_move(const ym_tiling *tiling, yomp_cell from, int32_t first, int32_t second);

#endif

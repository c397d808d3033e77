#include "grid/tiling.h"

#include "base/error.h"

#include <string.h>

enum { MOST_GRID_SIDE = 65535, MOST_GRID_CELLS = 1 << 28 };

/* A point this share of a cell short of a border is taken to be on it. */
#define TILING_HAIR 1e-9
/* Further out, a cell's number would not fit. */
#define FARTHEST_CELL 1e9

static yomp_status check_grid_extent(const yomp_grid_def *def, yomp_error *error) {
    if (def->columns == 0 || def->rows == 0) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "set columns and rows",
                       "there are no cells: columns or rows is 0");
    }
    if (def->columns > MOST_GRID_SIDE || def->rows > MOST_GRID_SIDE ||
        (uint64_t)def->columns * def->rows > MOST_GRID_CELLS) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT,
                       "use at most 65,535 columns or rows, and 2^28 cells in all",
                       "a grid of %lu x %lu cells is too large", (unsigned long)def->columns,
                       (unsigned long)def->rows);
    }
    if (def->moves < YOMP_MOVES_EIGHT || def->moves > YOMP_MOVES_HEX_EVEN_COLUMNS) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass a YOMP_MOVES_", "moves is %ld",
                       (long)def->moves);
    }
    YM_TRY(ym_check_point(def->origin, "origin", error));
    YM_TRY(ym_check_point(def->cell_size, "cell_size", error));
    return ym_check_not_negative(def->hex_side, "hex_side", error);
}

static yomp_vec2 swap_axes_if(bool swap, yomp_vec2 v) {
    return swap ? ym_vec(v.y, v.x) : v;
}

/* Worked out for shifted rows, and turned for columns. */
static yomp_status shape_hexagons(ym_tiling *tiling, double side, yomp_error *error) {
    bool turned = tiling->shifts_columns;
    yomp_vec2 size = swap_axes_if(turned, tiling->size);
    if (side > size.y) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give the side that Tiled shows, or 0",
                       "a hex_side of %g is longer than the cell, which is %g", side, size.y);
    }
    tiling->hex_side = side > 0 ? side : size.y / 2;
    double pitch = (size.y + tiling->hex_side) / 2;
    tiling->pitch = swap_axes_if(turned, ym_vec(size.x, pitch));
    tiling->metric = swap_axes_if(turned, ym_vec(1, size.x * sqrt(3) / 2 / pitch));
    for (uint32_t heading = 0; heading < YM_HEADINGS; heading++)
        tiling->step_lengths[heading] = size.x;
    return YOMP_OK;
}

yomp_status ym_tiling_make(const yomp_grid_def *def, ym_tiling *tiling, yomp_error *error) {
    YM_TRY(check_grid_extent(def, error));
    memset(tiling, 0, sizeof *tiling);
    yomp_moves moves = def->moves;
    tiling->moves = moves;
    tiling->columns = (int32_t)def->columns;
    tiling->rows = (int32_t)def->rows;
    tiling->origin = def->origin;
    tiling->y_sign = def->cell_size.y < 0 ? -1 : 1;
    tiling->shifts_rows = moves == YOMP_MOVES_HEX_ODD_ROWS || moves == YOMP_MOVES_HEX_EVEN_ROWS;
    tiling->shifts_columns = moves >= YOMP_MOVES_HEX_ODD_COLUMNS;
    tiling->shifts_even = moves == YOMP_MOVES_HEX_EVEN_ROWS || moves == YOMP_MOVES_HEX_EVEN_COLUMNS;

    yomp_vec2 size = ym_vec(def->cell_size.x, fabs(def->cell_size.y));
    if (ym_same(size, ym_vec(0, 0))) {
        size = ym_vec(1, ym_is_hexagonal(tiling) ? 2 / sqrt(3) : 1);
        size = swap_axes_if(tiling->shifts_columns, size);
    }
    YM_TRY(ym_check_positive(size.x, "cell_size.x", error));
    YM_TRY(ym_check_positive(size.y, "cell_size.y", error));
    if (size.x > 1000 * size.y || size.y > 1000 * size.x) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "keep a cell's sides within 1,000 to 1",
                       "a cell_size of %g x %g is too thin", size.x, size.y);
    }
    if (ym_max(fabs(def->origin.x) / size.x, fabs(def->origin.y) / size.y) > FARTHEST_CELL) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "keep it within 1e9 cells of 0, 0",
                       "the origin is so far out that cells would be lost to rounding");
    }
    tiling->size = tiling->pitch = size;
    if (ym_is_hexagonal(tiling)) return shape_hexagons(tiling, def->hex_side, error);
    tiling->metric = ym_vec(1, 1);
    for (uint32_t heading = 0; heading < YM_HEADINGS; heading++) {
        tiling->step_lengths[heading] =
            ym_length(ym_vec(ym_heading_x(heading) * size.x, ym_heading_y(heading) * size.y));
    }
    return YOMP_OK;
}

/* A NaN gives the least. */
static int32_t whole_cells(double cells) {
    double limited = cells > -FARTHEST_CELL ? ym_min(cells, FARTHEST_CELL) : -FARTHEST_CELL;
    int32_t whole = (int32_t)limited;
    return whole - (whole > limited);
}

/* The tips of a row's hexagons reach between those of the row before. */
static yomp_cell hexagon_at(const ym_tiling *tiling, yomp_vec2 point) {
    bool turned = tiling->shifts_columns;
    yomp_vec2 p = swap_axes_if(turned, point);
    yomp_vec2 pitch = swap_axes_if(turned, tiling->pitch);
    int32_t line = whole_cells(p.y / pitch.y);
    double along = p.x / pitch.x - ((line ^ tiling->shifts_even) & 1) / 2.0;
    double off_center = fabs(along - whole_cells(along) - 0.5);
    if (p.y - line * pitch.y < 2 * off_center * (pitch.y - tiling->hex_side)) {
        line--;
        along = p.x / pitch.x - ((line ^ tiling->shifts_even) & 1) / 2.0;
    }
    return turned ? ym_cell_of(line, whole_cells(along)) : ym_cell_of(whole_cells(along), line);
}

yomp_cell ym_tiling_cell_at(const ym_tiling *tiling, yomp_vec2 point) {
    if (ym_is_hexagonal(tiling)) return hexagon_at(tiling, point);
    return ym_cell_of(whole_cells(point.x / tiling->pitch.x + TILING_HAIR),
                      whole_cells(point.y / tiling->pitch.y + TILING_HAIR));
}

ym_cell_box ym_tiling_cells_near(const ym_tiling *tiling, ym_box box) {
    double lag = ym_is_hexagonal(tiling) ? 1 : 0;
    ym_cell_box cells;
    cells.min.column = ym_most(whole_cells(box.min.x / tiling->pitch.x - lag - TILING_HAIR), 0);
    cells.min.row = ym_most(whole_cells(box.min.y / tiling->pitch.y - lag - TILING_HAIR), 0);
    cells.max.column =
        ym_least(whole_cells(box.max.x / tiling->pitch.x + TILING_HAIR), tiling->columns - 1);
    cells.max.row =
        ym_least(whole_cells(box.max.y / tiling->pitch.y + TILING_HAIR), tiling->rows - 1);
    return cells;
}

uint32_t ym_tiling_corners(const ym_tiling *tiling, yomp_vec2 corners[6]) {
    if (!ym_is_hexagonal(tiling)) {
        for (uint32_t i = 0; i < 4; i++)
            corners[i] = ym_box_corner(ym_box_centered(ym_vec(0, 0), tiling->size), i);
        return 4;
    }
    bool turned = tiling->shifts_columns;
    yomp_vec2 half = ym_scale(swap_axes_if(turned, tiling->size), 0.5);
    corners[0] = swap_axes_if(turned, ym_vec(half.x, -tiling->hex_side / 2));
    corners[1] = swap_axes_if(turned, ym_vec(half.x, tiling->hex_side / 2));
    corners[2] = swap_axes_if(turned, ym_vec(0, half.y));
    for (uint32_t i = 0; i < 3; i++)
        corners[i + 3] = ym_scale(corners[i], -1);
    return 6;
}

uint32_t ym_free_headings(uint32_t walls_around) {
    uint32_t free = 0;
    for (uint32_t heading = 0; heading < YM_HEADINGS; heading++) {
        int32_t bit = 4 + ym_heading_x(heading) + 3 * ym_heading_y(heading);
        free |= (~walls_around >> bit & 1) << heading;
    }
    return free;
}

uint32_t ym_sure_steps(const ym_tiling *tiling, int32_t shift) {
    enum { SOUTH_EAST = 1 << 1, SOUTH_WEST = 1 << 3, NORTH_WEST = 1 << 5, NORTH_EAST = 1 << 7 };
    uint32_t slanted = 0;
    if (tiling->shifts_rows) slanted = shift ? NORTH_EAST | SOUTH_EAST : NORTH_WEST | SOUTH_WEST;
    if (tiling->shifts_columns) slanted = shift ? SOUTH_WEST | SOUTH_EAST : NORTH_WEST | NORTH_EAST;
    return tiling->moves == YOMP_MOVES_SQUEEZE ? 0xFF : YM_STRAIGHT_HEADINGS | slanted;
}

uint32_t ym_legal_steps(const ym_tiling *tiling, int32_t shift, uint32_t free) {
    uint32_t before = free << 1 | free >> 7;
    uint32_t after = free >> 1 | free << 7;
    uint32_t flanked = tiling->moves == YOMP_MOVES_EIGHT         ? before & after
                       : tiling->moves == YOMP_MOVES_CUT_CORNERS ? before | after
                                                                 : 0;
    return free & (ym_sure_steps(tiling, shift) | flanked);
}

/* How far the slanted axis has drifted back by a line of hexagons. */
static int32_t hex_drift(const ym_tiling *tiling, int32_t line) {
    int32_t twice = line + tiling->shifts_even;
    return (twice - (twice & 1)) / 2;
}

yomp_cell ym_tiling_move(const ym_tiling *tiling, yomp_cell from, int32_t first, int32_t second) {
    yomp_cell to = ym_cell_of(from.column + first, from.row + second);
    if (tiling->shifts_rows) to.column += hex_drift(tiling, to.row) - hex_drift(tiling, from.row);
    if (tiling->shifts_columns)
        to.row += hex_drift(tiling, to.column) - hex_drift(tiling, from.column);
    return to;
}

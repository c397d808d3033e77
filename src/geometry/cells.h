/* A box cut into square cells, and walks over the cells that a box or a capsule covers.
 * The owner of an index keeps one list for each cell:
 *
 *     ym_walk walk = ym_walk_box(cells, box);
 *     for (uint32_t cell; ym_walk_next(&walk, &cell);) ...
 */
#ifndef YM_CELLS_H
#define YM_CELLS_H

#include "geometry/vec.h"

typedef struct ym_cells {
    yomp_vec2 origin;
    double size, inverse; /* a cell's side, and 1 over it */
    int32_t columns, rows;
} ym_cells;

/* Cells of `size`, doubled until there are at most `most`. */
ym_cells ym_cells_covering(ym_box box, double size, uint32_t most);

static inline uint32_t ym_cells_count(const ym_cells *cells) {
    return (uint32_t)(cells->columns * cells->rows);
}

/* Coordinates outside the box count as in its outermost cells. */
static inline int32_t ym_cells_column(const ym_cells *cells, double x) {
    return (int32_t)ym_clamp((x - cells->origin.x) * cells->inverse, 0, cells->columns - 1);
}

static inline int32_t ym_cells_row(const ym_cells *cells, double y) {
    return (int32_t)ym_clamp((y - cells->origin.y) * cells->inverse, 0, cells->rows - 1);
}

static inline uint32_t ym_cells_at(const ym_cells *cells, yomp_vec2 point) {
    return (uint32_t)(ym_cells_row(cells, point.y) * cells->columns +
                      ym_cells_column(cells, point.x));
}

/* Whether `cell` is the first that a walk over `walked` meets of those that hold `item`. It lets a
 * walk act once on an item that is listed in several cells. */
static inline bool ym_cells_first_meeting(const ym_cells *cells, uint32_t cell, ym_box walked,
                                          ym_box item) {
    return ym_cells_at(cells, ym_box_intersection(walked, item).min) == cell;
}

typedef struct ym_walk {
    const ym_cells *cells;
    ym_box box;     /* all that is covered */
    yomp_vec2 from; /* with `slope`, a capsule's axis */
    double slope;   /* x for each y */
    double margin;  /* a capsule's radius */
    bool follows_axis;
    int32_t row, rows_left, row_step;
    int32_t cell, cells_left, cell_step;
} ym_walk;

/* Row by row from the least x and y. */
static inline ym_walk ym_walk_box(const ym_cells *cells, ym_box box) {
    int32_t first = ym_cells_row(cells, box.min.y);
    int32_t rows = ym_cells_row(cells, box.max.y) - first + 1;
    ym_walk walk = {cells, box, box.min, 0, 0, false, first, rows, 1, 0, 0, 1};
    return walk;
}

/* Roughly from `from` to `to`, so that a search for the first hit ends early. */
static inline ym_walk ym_walk_capsule(const ym_cells *cells, yomp_vec2 from, yomp_vec2 to,
                                      double radius) {
    double margin = radius + cells->size * 1e-7;
    ym_walk walk = ym_walk_box(cells, ym_box_grow(ym_box_of(from, to), margin));
    if (to.y < from.y) {
        walk.row += walk.rows_left - 1;
        walk.row_step = -1;
    }
    if (to.x < from.x) walk.cell_step = -1;
    if (fabs(to.y - from.y) > cells->size) {
        walk.follows_axis = true;
        walk.from = from;
        walk.slope = (to.x - from.x) / (to.y - from.y);
        walk.margin = margin;
    }
    return walk;
}

static inline void ym_walk_enter_row(ym_walk *walk) {
    const ym_cells *cells = walk->cells;
    double low = walk->box.min.x;
    double high = walk->box.max.x;
    if (walk->follows_axis) {
        double top = cells->origin.y + walk->row * cells->size - walk->from.y;
        double enters = walk->from.x + (top - walk->margin) * walk->slope;
        double leaves = walk->from.x + (top + cells->size + walk->margin) * walk->slope;
        low = ym_max(low, ym_min(enters, leaves) - walk->margin);
        high = ym_min(high, ym_max(enters, leaves) + walk->margin);
    }
    int32_t first = ym_cells_column(cells, low);
    int32_t last = ym_cells_column(cells, high);
    walk->cell = walk->row * cells->columns + (walk->cell_step > 0 ? first : last);
    walk->cells_left = last - first + 1;
    walk->row += walk->row_step;
    walk->rows_left--;
}

static inline bool ym_walk_next(ym_walk *walk, uint32_t *cell) {
    while (walk->cells_left <= 0) {
        if (walk->rows_left <= 0) return false;
        ym_walk_enter_row(walk);
    }
    *cell = (uint32_t)walk->cell;
    walk->cell += walk->cell_step;
    walk->cells_left--;
    return true;
}

#endif

/* An index of moving points, built afresh each step by a counting sort. The cells wrap round, so
 * its size follows the number of points and not the ground that they cover. */
#ifndef YM_POINT_INDEX_H
#define YM_POINT_INDEX_H

#include "base/memory.h"
#include "geometry/vec.h"

typedef struct ym_point_index {
    yomp_vec2 origin;
    double inverse;      /* 1 over a cell's side */
    uint32_t side, rows; /* cells across and down; powers of two */
    bool is_lean;        /* the owner's choice: 1 or 2 cells for each point, not 2 to 8 */
    ym_indices starts;   /* by cell, and one more: where its points start in `order` */
    ym_indices order;    /* the points' numbers, cell by cell */
} ym_point_index;

void ym_point_index_release(ym_point_index *index, ym_memory *memory);
bool ym_point_index_reserve(ym_point_index *index, ym_memory *memory, uint32_t count);

/* Room must be reserved. The points lie `stride` bytes apart, and `cell_size` is the least. */
void ym_point_index_build(ym_point_index *index, ym_box bounds, double cell_size,
                          const yomp_vec2 *points, uint32_t count, size_t stride);

/* A walk over runs of `order` that together hold every point in a box once, and some others. */
typedef struct ym_point_walk {
    const ym_point_index *index;
    uint32_t row, rows_left;
    uint32_t column, columns;
    bool in_wrapped_part;
} ym_point_walk;

static inline uint32_t ym_point_cell(const ym_point_index *index, double offset) {
    return (uint32_t)ym_clamp(offset * index->inverse, 0, 2e9);
}

static inline ym_point_walk ym_points_near(const ym_point_index *index, ym_box box) {
    uint32_t column = ym_point_cell(index, box.min.x - index->origin.x);
    uint32_t row = ym_point_cell(index, box.min.y - index->origin.y);
    uint32_t columns = ym_point_cell(index, box.max.x - index->origin.x) - column + 1;
    uint32_t rows = ym_point_cell(index, box.max.y - index->origin.y) - row + 1;
    ym_point_walk walk = {index,
                          row,
                          rows < index->rows ? rows : index->rows,
                          column & (index->side - 1),
                          columns < index->side ? columns : index->side,
                          false};
    return walk;
}

static inline bool ym_next_point_run(ym_point_walk *walk, uint32_t *begin, uint32_t *end) {
    if (walk->rows_left == 0) return false;
    uint32_t side = walk->index->side;
    uint32_t row = walk->row & (walk->index->rows - 1);
    const uint32_t *starts = walk->index->starts.items + (size_t)row * side;
    uint32_t stop = walk->column + walk->columns;
    *begin = starts[walk->in_wrapped_part ? 0 : walk->column];
    *end = starts[walk->in_wrapped_part ? stop - side : stop < side ? stop : side];
    walk->in_wrapped_part = !walk->in_wrapped_part && stop > side;
    if (!walk->in_wrapped_part) {
        walk->row++;
        walk->rows_left--;
    }
    return true;
}

#endif

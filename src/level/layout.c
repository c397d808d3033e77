#include "layout.h"

#include <math.h>

void yl_stretch(yl_box *box, yl_box over) {
    box->low = (yomp_vec2){fmin(box->low.x, over.low.x), fmin(box->low.y, over.low.y)};
    box->high = (yomp_vec2){fmax(box->high.x, over.high.x), fmax(box->high.y, over.high.y)};
}

/* From columns and rows to pixels, where the two are in proportion. */
static yl_frame cell_frame(const yl_layout *layout) {
    yomp_vec2 size = layout->cell_size;
    if (layout->orientation != YL_ISOMETRIC) return (yl_frame){{0, 0}, {size.x, 0}, {0, size.y}};
    return (yl_frame){{(double)layout->rows * size.x / 2, 0},
                      {size.x / 2, size.y / 2},
                      {-size.x / 2, size.y / 2}};
}

/* Objects on an isometric map measure both axes in cell heights. */
yl_frame yl_object_slant(const yl_layout *layout) {
    if (layout->orientation != YL_ISOMETRIC) return yl_shifted_frame((yomp_vec2){0, 0});
    double lean = layout->cell_size.x / layout->cell_size.y / 2;
    return (yl_frame){cell_frame(layout).origin, {lean, 0.5}, {-lean, 0.5}};
}

static void find_corners(const yl_layout *layout, yl_span span, yomp_vec2 corners[4]) {
    for (int i = 0; i < 4; i++) {
        yomp_vec2 cell = {(double)(span.column + (i == 1 || i == 2 ? span.columns : 0)),
                          (double)(span.row + (i >= 2 ? span.rows : 0))};
        corners[i] = yl_place_point(cell_frame(layout), cell);
    }
}

/* A staggered layout, seen so that it is the rows that are staggered. */
typedef struct honeycomb {
    bool transposed, staggers_even;
    double width, peak, side; /* a cell is two peaks and a side high */
    yl_span span;
} honeycomb;

/* Tiled halves whole numbers, and rounds them down. */
static honeycomb honeycomb_of(const yl_layout *layout, yl_span span) {
    bool transposed = layout->staggers_columns;
    yomp_vec2 size = layout->cell_size;
    if (transposed) {
        size = (yomp_vec2){size.y, size.x};
        span = (yl_span){span.row, span.column, span.rows, span.columns};
    }
    return (honeycomb){transposed,
                       layout->staggers_even,
                       2 * fmax(floor(size.x / 2), 0.5),
                       floor((size.y - layout->side) / 2),
                       layout->side,
                       span};
}

static bool is_shifted(const honeycomb *comb, int64_t row) {
    return (row % 2 == 0) == comb->staggers_even;
}

/* A point of a cell: `across` is a share of its width, and `down` a length from its top. */
static yomp_vec2 comb_point(const honeycomb *comb, int64_t column, int64_t row, double across,
                            double down) {
    yomp_vec2 point = {((double)column + across + (is_shifted(comb, row) ? 0.5 : 0)) * comb->width,
                       (double)row * (comb->peak + comb->side) + down};
    return comb->transposed ? (yomp_vec2){point.y, point.x} : point;
}

yl_box yl_block_bounds(const yl_layout *layout, yl_span span) {
    yomp_vec2 corners[4];
    if (layout->orientation < YL_STAGGERED) {
        find_corners(layout, span, corners);
    } else {
        honeycomb comb = honeycomb_of(layout, span);
        span = comb.span;
        int64_t last_row = span.row + span.rows - 1;
        int64_t end = span.column + span.columns;
        double height = 2 * comb.peak + comb.side;
        corners[0] = comb_point(&comb, span.column, span.row, 0, 0);
        corners[1] = comb_point(&comb, span.column, span.row + (span.rows > 1), 0, 0);
        corners[2] = comb_point(&comb, end, last_row, 0, height);
        corners[3] = comb_point(&comb, end, last_row - (span.rows > 1), 0, height);
    }
    yl_box box = {corners[0], corners[0]};
    for (int i = 1; i < 4; i++)
        yl_stretch(&box, (yl_box){corners[i], corners[i]});
    return box;
}

static bool add_corner(yl_reader *reader, yl_points *points, yomp_vec2 corner) {
    const yomp_vec2 *last = points->count > 0 ? &points->items[points->count - 1] : NULL;
    return (last && last->x == corner.x && last->y == corner.y) || YL_PUSH(reader, *points, corner);
}

/* Along the top, down the right, back along the bottom and up the left. */
static bool trace_comb(yl_reader *reader, const honeycomb *comb, yl_points *points) {
    yl_span span = comb->span;
    int64_t right = span.column + span.columns - 1;
    int64_t bottom = span.row + span.rows - 1;
    double upper = comb->peak;
    double lower = comb->peak + comb->side;
    bool traced = true;
    for (int64_t i = span.column; traced && i <= right; i++) {
        traced = add_corner(reader, points, comb_point(comb, i, span.row, 0, upper)) &&
                 add_corner(reader, points, comb_point(comb, i, span.row, 0.5, 0));
    }
    for (int64_t i = span.row; traced && i <= bottom; i++) {
        traced = add_corner(reader, points, comb_point(comb, right, i, 1, upper)) &&
                 add_corner(reader, points, comb_point(comb, right, i, 1, lower));
    }
    for (int64_t i = right; traced && i >= span.column; i--) {
        traced = add_corner(reader, points, comb_point(comb, i, bottom, 1, lower)) &&
                 add_corner(reader, points, comb_point(comb, i, bottom, 0.5, lower + upper));
    }
    for (int64_t i = bottom; traced && i >= span.row; i--) {
        traced = add_corner(reader, points, comb_point(comb, span.column, i, 0, lower)) &&
                 add_corner(reader, points, comb_point(comb, span.column, i, 0, upper));
    }
    return traced;
}

bool yl_trace_block(yl_reader *reader, const yl_layout *layout, yl_span span, yl_points *points) {
    points->count = 0;
    if (layout->orientation >= YL_STAGGERED) {
        honeycomb comb = honeycomb_of(layout, span);
        return yl_afford(reader, 4 * (uint64_t)(span.columns + span.rows) * sizeof(yomp_vec2)) &&
               trace_comb(reader, &comb, points);
    }
    yomp_vec2 corners[4];
    find_corners(layout, span, corners);
    for (int i = 0; i < 5; i++) {
        if (!add_corner(reader, points, corners[i % 4])) return false;
    }
    return true;
}

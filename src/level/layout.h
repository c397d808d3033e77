/* Where a map's cells lie, in map pixels, for each of the ways that they can be laid out. */
#ifndef YL_LAYOUT_H
#define YL_LAYOUT_H

#include "reader.h"

typedef struct yl_box {
    yomp_vec2 low, high;
} yl_box;

void yl_stretch(yl_box *box, yl_box over);

static inline yomp_vec2 yl_box_size(yl_box box) {
    return (yomp_vec2){box.high.x - box.low.x, box.high.y - box.low.y};
}

static inline yomp_vec2 yl_box_center(yl_box box) {
    return (yomp_vec2){(box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2};
}

/* Takes p to origin + p.x * across + p.y * down. */
typedef struct yl_frame {
    yomp_vec2 origin, across, down;
} yl_frame;

static inline yl_frame yl_shifted_frame(yomp_vec2 origin) {
    return (yl_frame){origin, {1, 0}, {0, 1}};
}

static inline yomp_vec2 yl_place_point(yl_frame frame, yomp_vec2 point) {
    return (yomp_vec2){frame.origin.x + (point.x * frame.across.x + point.y * frame.down.x),
                       frame.origin.y + (point.x * frame.across.y + point.y * frame.down.y)};
}

typedef enum yl_orientation {
    YL_ORTHOGONAL,
    YL_ISOMETRIC,
    YL_STAGGERED, /* diamonds, laid out as hexagons with two sides of no length */
    YL_HEXAGONAL
} yl_orientation;

typedef struct yl_layout {
    yl_orientation orientation;
    yomp_vec2 cell_size; /* of the box around a cell */
    int64_t columns, rows;
    double side;           /* of a hexagon, along the staggered axis */
    bool staggers_columns; /* and not rows */
    bool staggers_even;    /* the even ones are shifted, and not the odd */
} yl_layout;

/* A block of cells. */
typedef struct yl_span {
    int64_t column, row;
    int64_t columns, rows;
} yl_span;

yl_box yl_block_bounds(const yl_layout *layout, yl_span span);

/* Replaces `points` with the outline of a block that is not empty. It ends where it starts. */
bool yl_trace_block(yl_reader *reader, const yl_layout *layout, yl_span span, yl_points *points);

/* From the coordinates that the map's objects have to map pixels. */
yl_frame yl_object_slant(const yl_layout *layout);

#endif

/* Where the editor draws a map's objects and tiles, as points in map pixels. */
#ifndef YL_OUTLINE_H
#define YL_OUTLINE_H

#include "map.h"

/* What holds objects: a layer, or a tile with its colliders. */
typedef struct yl_holder {
    yl_frame frame;
    yl_frame slant; /* from the objects' own coordinates to the frame's; it skews if isometric */
} yl_holder;

/* `cell` is the box around the cell that shows the tile. */
yl_holder yl_cell_holder(const yl_stamp *stamp, yl_box cell, bool hexagonal);
yl_holder yl_tile_object_holder(const yl_object *object, yl_holder layer);

typedef enum yl_figure {
    YL_DOT,  /* no extent */
    YL_LINE, /* no inside */
    YL_BOX,  /* an upright rectangle */
    YL_AREA  /* any other polygon */
} yl_figure;

typedef struct yl_outline {
    yl_figure figure;
    yl_box bounds;
    yl_points points; /* its memory is used again by the next outline */
} yl_outline;

bool yl_trace_outline(yl_reader *reader, const yl_object *object, yl_holder holder,
                      yl_outline *outline);

/* Adds the point where `frame` takes it, unless the list ends with it. */
bool yl_add_point(yl_reader *reader, yl_points *points, yl_frame frame, yomp_vec2 point);

/* Works out the figure and the bounds from the points, of which there must be one. */
void yl_measure_outline(yl_outline *outline, bool closed);

#endif

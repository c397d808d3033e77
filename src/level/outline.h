/* Where the editor draws a map's objects and tiles, as points in map pixels. */
#ifndef YL_OUTLINE_H
#define YL_OUTLINE_H

#include "map.h"

/* Takes p to origin + p.x * across + p.y * down. */
typedef struct yl_frame {
    yomp_vec2 origin, across, down;
} yl_frame;

yl_frame yl_shifted_frame(yomp_vec2 origin);

/* From the pixels of a tile's image to those of the cell or the tile object that shows it. */
yl_frame yl_cell_frame(const yl_stamp *stamp, yomp_vec2 cell_corner, yomp_vec2 cell_size);
yl_frame yl_tile_object_frame(const yl_object *object, yl_frame layer);

typedef struct yl_box {
    yomp_vec2 low, high;
} yl_box;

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

/* `frame` is that of the layer or tile that holds the object. */
bool yl_trace_outline(yl_reader *reader, const yl_object *object, yl_frame frame,
                      yl_outline *outline);

#endif

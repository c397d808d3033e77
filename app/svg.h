/* An SVG picture of a level, which Yomp's debug drawing paints into. */
#ifndef SVG_H
#define SVG_H

#include "output.h"

#include <yomp/scene.h>

/* It must stay where it is while open, as `draw` points to it. */
typedef struct svg {
    output out;
    const yomp_scene *scene;
    yomp_scene_info map;
    double dot;      /* the length on the map of one pixel of the picture */
    double fineness; /* lengths are rounded to 1 over this, a power of ten */
    yomp_draw draw;
    bool in_strokes; /* a <path> of short lines of `stroke_color` is open, to take more */
    yomp_color stroke_color;
    uint32_t shows_edges; /* 1 << kind for each kind of edge that the legend explains */
} svg;

/* Starts the picture with the bare ground. Complains if the file cannot be made. */
bool svg_open(svg *picture, const char *path, const yomp_scene *scene);

/* Ends it with a caption and a legend under the map, and complains if any write failed. */
bool svg_close(svg *picture, const char *caption);

/* In place of svg_close(): leaves any older file as it was. Gives false. */
bool svg_abandon(svg *picture);

/* The file, ready for markup of the caller's own. */
FILE *svg_markup(svg *picture);

/* What is drawn until svg_end_group() has lines this many pixels wide. */
void svg_begin_group(svg *picture, double line_width);
void svg_end_group(svg *picture);

/* Writes markup inside the group that holds an item. */
typedef void svg_item_hook(svg *picture, uint32_t item, void *context);

/* The level in two coats, so that something can be drawn between them. `hook` may be NULL. */
void svg_draw_terrain(svg *picture);
void svg_draw_items(svg *picture, svg_item_hook *hook, void *context);

/* To a hundredth of a map pixel, or finer on a small map, without trailing zeros. */
void svg_put_length(const svg *picture, double length);

/* An attribute that keeps a text whose middle is at `y` upright, where y points up. */
void svg_put_upright(const svg *picture, double y);

#endif

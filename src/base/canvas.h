/* The game's yomp_draw, made easy to call: it skips missing callbacks and stops at a failure. */
#ifndef YM_CANVAS_H
#define YM_CANVAS_H

#include <yomp/draw.h>

typedef struct ym_canvas {
    yomp_draw draw;
    yomp_status status; /* the first failure of a callback */
} ym_canvas;

yomp_status ym_canvas_open(ym_canvas *canvas, const yomp_draw *draw, yomp_error *error);
yomp_status ym_canvas_close(const ym_canvas *canvas, yomp_error *error);

void ym_canvas_line(ym_canvas *canvas, const yomp_vec2 *points, uint32_t count, yomp_color color);
void ym_canvas_polygon(ym_canvas *canvas, const yomp_vec2 *points, uint32_t count,
                       yomp_color color);
void ym_canvas_circle(ym_canvas *canvas, yomp_vec2 center, double radius, yomp_color color);

#endif

/* The one debug-draw interface. Each module has a yomp_..._draw() that calls it. */
#ifndef YOMP_DRAW_H
#define YOMP_DRAW_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* 0xRRGGBBAA. */
typedef uint32_t yomp_color;

/* Start with YOMP_INIT(yomp_draw). A callback left NULL is skipped. One that returns anything but
 * YOMP_OK stops the drawing, which then fails with YOMP_ERROR_CALLBACK. */
typedef struct yomp_draw {
    uint32_t struct_size;
    void *context;
    /* An open line through `count` points. */
    yomp_status (*line)(void *context, const yomp_vec2 *points, uint32_t count, yomp_color color);
    /* A filled simple polygon, perhaps concave. */
    yomp_status (*polygon)(void *context, const yomp_vec2 *points, uint32_t count,
                           yomp_color color);
    /* A filled disc. */
    yomp_status (*circle)(void *context, yomp_vec2 center, double radius, yomp_color color);
    /* UTF-8 text, centred on a point. */
    yomp_status (*text)(void *context, yomp_vec2 center, const char *text, yomp_color color);
} yomp_draw;

#ifdef __cplusplus
}
#endif
#endif

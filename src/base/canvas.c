#include "base/canvas.h"

#include "base/abi.h"
#include "base/error.h"

#include <string.h>

yomp_status ym_canvas_open(ym_canvas *canvas, const yomp_draw *draw, yomp_error *error) {
    memset(canvas, 0, sizeof *canvas);
    return ym_read_def(&canvas->draw, sizeof canvas->draw, draw, "yomp_draw", error);
}

yomp_status ym_canvas_close(const ym_canvas *canvas, yomp_error *error) {
    if (canvas->status == YOMP_OK) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_CALLBACK, "return YOMP_OK to go on drawing",
                   "a draw callback returned %ld (%s)", (long)canvas->status,
                   yomp_status_name(canvas->status));
}

void ym_canvas_line(ym_canvas *canvas, const yomp_vec2 *points, uint32_t count, yomp_color color) {
    if (canvas->status != YOMP_OK || !canvas->draw.line || count < 2) return;
    canvas->status = canvas->draw.line(canvas->draw.context, points, count, color);
}

void ym_canvas_polygon(ym_canvas *canvas, const yomp_vec2 *points, uint32_t count,
                       yomp_color color) {
    if (canvas->status != YOMP_OK || !canvas->draw.polygon) return;
    canvas->status = canvas->draw.polygon(canvas->draw.context, points, count, color);
}

void ym_canvas_circle(ym_canvas *canvas, yomp_vec2 center, double radius, yomp_color color) {
    if (canvas->status != YOMP_OK || !canvas->draw.circle) return;
    canvas->status = canvas->draw.circle(canvas->draw.context, center, radius, color);
}

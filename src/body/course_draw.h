/* How side-view pieces look, wherever they are drawn. */
#ifndef YM_COURSE_DRAW_H
#define YM_COURSE_DRAW_H

#include "base/canvas.h"
#include "geometry/vec.h"

#include <yomp/course.h>

/* `box` is where it is now. `scale` spaces a ladder's rungs. */
void ym_draw_piece(ym_canvas *canvas, const yomp_piece_def *def, ym_box box, double scale);

#endif

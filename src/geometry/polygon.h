/* Polygons as arrays of corners. */
#ifndef YM_POLYGON_H
#define YM_POLYGON_H

#include "geometry/vec.h"

static inline uint32_t ym_next_corner(uint32_t corner, uint32_t count) {
    return corner + 1 < count ? corner + 1 : 0;
}

static inline uint32_t ym_previous_corner(uint32_t corner, uint32_t count) {
    return (corner > 0 ? corner : count) - 1;
}

ym_box ym_polygon_box(const yomp_vec2 *points, uint32_t count);

/* A long outline is cut into bands of sides. Each has a least and greatest y, as the x and y of a
 * vector, and these follow the points in one array. */
enum { YM_SIDES_A_BAND = 32 };

static inline size_t ym_polygon_room(uint32_t count) {
    return count <= YM_SIDES_A_BAND ? count : (size_t)count + (count - 1) / YM_SIDES_A_BAND + 1;
}

void ym_polygon_make_bands(yomp_vec2 *points, uint32_t count);

/* It needs its bands. A point on the outline may go either way. */
bool ym_polygon_contains(const yomp_vec2 *points, uint32_t count, yomp_vec2 point);

/* Copies a polygon without repeated corners, and returns how many remain. `copy` may be NULL. */
uint32_t ym_polygon_copy_distinct(const yomp_vec2 *points, uint32_t count, yomp_vec2 *copy);

/* True, with the start of one offending side, if the outline crosses or touches itself. */
bool ym_polygon_crosses_itself(const yomp_vec2 *points, uint32_t count, yomp_vec2 *where);

/* Turns a simple polygon so that its inside is to the left of each side. */
void ym_polygon_wind_left(yomp_vec2 *points, uint32_t count);

void ym_reverse_points(yomp_vec2 *points, uint32_t count);

#endif

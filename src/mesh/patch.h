/* A patch is a small convex polygon: a triangle, cut down by straight lines. */
#ifndef YM_MESH_PATCH_H
#define YM_MESH_PATCH_H

#include "mesh/mesh.h"

/* Each cut adds a corner, and there are at most six. The rest is room for rounding. */
enum { YM_PATCH_CORNERS = 16 };

typedef struct ym_mesh_patch {
    yomp_vec2 corners[YM_PATCH_CORNERS];
    uint32_t count;
} ym_mesh_patch;

/* The part of a triangle that is in a box. */
void ym_mesh_patch_in_box(ym_mesh_patch *patch, const yomp_mesh *mesh, uint32_t triangle,
                          ym_box box);

/* Keeps what is on a line or to its left. */
void ym_mesh_patch_cut(ym_mesh_patch *patch, yomp_vec2 through, yomp_vec2 along);

/* The point of a convex polygon, inside included, that is nearest to `point`. */
yomp_vec2 ym_nearest_in_convex(const yomp_vec2 *corners, uint32_t count, yomp_vec2 point);

/* The point of a triangle that is nearest to a box. */
yomp_vec2 ym_mesh_nearest_in_triangle(const yomp_mesh *mesh, uint32_t triangle, ym_box box);

#endif

#include "mesh/patch.h"

#include "geometry/polygon.h"
#include "geometry/segment.h"

void ym_mesh_patch_cut(ym_mesh_patch *patch, yomp_vec2 through, yomp_vec2 along) {
    ym_mesh_patch whole = *patch;
    patch->count = 0;
    for (uint32_t i = 0; i < whole.count && patch->count + 2 <= YM_PATCH_CORNERS; i++) {
        yomp_vec2 a = whole.corners[i];
        yomp_vec2 b = whole.corners[ym_next_corner(i, whole.count)];
        double from = ym_cross(along, ym_sub(a, through));
        double to = ym_cross(along, ym_sub(b, through));
        if (from >= 0) patch->corners[patch->count++] = a;
        if ((from < 0 && to > 0) || (from > 0 && to < 0))
            patch->corners[patch->count++] = ym_lerp(a, b, from / (from - to));
    }
}

void ym_mesh_patch_in_box(ym_mesh_patch *patch, const yomp_mesh *mesh, uint32_t triangle,
                          ym_box box) {
    ym_mesh_patch whole = {{{0, 0}}, 3};
    ym_mesh_corners(mesh, triangle, whole.corners);
    *patch = whole;
    ym_mesh_patch_cut(patch, box.min, ym_vec(1, 0));
    ym_mesh_patch_cut(patch, box.min, ym_vec(0, -1));
    ym_mesh_patch_cut(patch, box.max, ym_vec(-1, 0));
    ym_mesh_patch_cut(patch, box.max, ym_vec(0, 1));
}

yomp_vec2 ym_nearest_in_convex(const yomp_vec2 *corners, uint32_t count, yomp_vec2 point) {
    /* The box keeps a polygon of no area from holding all of its line. */
    bool is_inside = ym_box_contains(ym_polygon_box(corners, count), point);
    for (uint32_t i = 0; i < count && is_inside; i++)
        is_inside = ym_side_of(corners[i], corners[ym_next_corner(i, count)], point) >= 0;
    if (is_inside) return point;
    yomp_vec2 nearest = corners[0];
    for (uint32_t i = 0; i < count; i++) {
        yomp_vec2 rival = ym_segment_nearest(corners[i], corners[ym_next_corner(i, count)], point);
        if (ym_distance_squared(rival, point) < ym_distance_squared(nearest, point))
            nearest = rival;
    }
    return nearest;
}

yomp_vec2 ym_mesh_nearest_in_triangle(const yomp_mesh *mesh, uint32_t triangle, ym_box box) {
    yomp_vec2 corners[3];
    ym_mesh_corners(mesh, triangle, corners);
    if (ym_same(box.min, box.max)) return ym_nearest_in_convex(corners, 3, box.min);
    ym_mesh_patch shared;
    ym_mesh_patch_in_box(&shared, mesh, triangle, box);
    if (shared.count > 0) return shared.corners[0];
    /* Two convex shapes that are apart are nearest at a corner of one. */
    yomp_vec2 nearest = corners[0];
    for (uint32_t i = 1; i < 7; i++) {
        yomp_vec2 rival =
            i < 3 ? corners[i] : ym_nearest_in_convex(corners, 3, ym_box_corner(box, i - 3));
        if (ym_box_distance(box, rival) < ym_box_distance(box, nearest)) nearest = rival;
    }
    return nearest;
}

/* Lower bounds on what is left of a path. */
#ifndef YM_MESH_ESTIMATE_H
#define YM_MESH_ESTIMATE_H

#include "mesh/search.h"

/* Lowers a bound that holds for walking to one that holds with shortcuts too. */
static inline double ym_mesh_allow_shortcuts(const ym_mesh_bearings *bearings, yomp_vec2 point,
                                             double walked) {
    if (bearings->after_shortcut >= walked) return walked;
    return ym_min(walked, ym_box_distance(bearings->shortcuts, point) + bearings->after_shortcut);
}

static inline double ym_mesh_estimate_from(const ym_mesh_search *search, yomp_vec2 point) {
    return ym_mesh_allow_shortcuts(&search->bearings, point, ym_box_distance(search->goal, point));
}

/* Two places are at least as far apart as their distances from any landmark differ. The loops are
 * shaped for a compiler to do four at once. */
static inline double ym_landmark_gap(const ym_landmark_row *a, const ym_landmark_row *b) {
    float gaps[YM_MESH_LANDMARKS];
    for (uint32_t i = 0; i < YM_MESH_LANDMARKS; i++)
        gaps[i] = fabsf(a->from[i] - b->from[i]);
    for (uint32_t i = 0; i < 8; i++)
        gaps[i] = gaps[i] > gaps[i + 8] ? gaps[i] : gaps[i + 8];
    for (uint32_t i = 0; i < 4; i++)
        gaps[i] = gaps[i] > gaps[i + 4] ? gaps[i] : gaps[i + 4];
    return ym_max(ym_max(gaps[0], gaps[1]), ym_max(gaps[2], gaps[3]));
}

static inline double ym_mesh_estimate_at_corner(const ym_mesh_search *search, uint32_t vertex) {
    const yomp_mesh *mesh = search->mesh;
    const ym_mesh_bearings *bearings = &search->bearings;
    double straight = ym_mesh_estimate_from(search, mesh->points.items[vertex]);
    if (!bearings->has_landmarks) return straight;
    double walked =
        ym_landmark_gap(&mesh->landmarks.items[vertex], &bearings->goal) - bearings->error;
    return ym_max(straight, ym_min(walked, bearings->after_link));
}

#endif

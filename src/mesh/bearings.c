/* Bringing the landmarks into a search that is under way. */
#include "mesh/estimate.h"

void ym_mesh_sight_landmarks(ym_mesh_search *search) {
    ym_mesh_spot goal = {search->goal.min, search->goal_triangle};
    search->bearings.landmarks_due = UINT64_MAX;
    search->task = YM_MESH_SIGHT;
    search->root.point = goal.point;
    ym_mesh_look_around(search, goal);
}

/* Builds the heap anew, in place. */
static void estimate_open_corners_again(ym_mesh_search *search) {
    ym_word_heap *open = &search->open;
    uint32_t count = open->count;
    for (open->count = 1; open->count < count;) {
        uint64_t word = open->items[open->count];
        uint32_t node = (uint32_t)word;
        if (node >= search->mesh->points.count) {
            ym_word_heap_rise(open->items, open->count++, word);
            continue;
        }
        double key = search->labels.items[node].cost + ym_mesh_estimate_at_corner(search, node);
        ym_word_heap_push(open, search->memory, key, node);
    }
}

/* The way from any landmark reaches the goal from a corner that the goal sees. */
void ym_mesh_take_bearings(ym_mesh_search *search) {
    const yomp_mesh *mesh = search->mesh;
    ym_landmark_row goal;
    for (uint32_t k = 0; k < YM_MESH_LANDMARKS; k++)
        goal.from[k] = INFINITY;
    double farthest = 0;
    for (uint32_t i = 0; i < search->rays.count; i++) {
        const ym_landmark_row *corner = &mesh->landmarks.items[search->sighted.items[i]];
        double distance = ym_length(search->rays.items[i]);
        farthest = ym_max(farthest, distance);
        for (uint32_t k = 0; k < YM_MESH_LANDMARKS; k++) {
            float through = corner->from[k] + (float)distance;
            goal.from[k] = through < goal.from[k] ? through : goal.from[k];
        }
    }
    search->bearings.goal = goal;
    search->bearings.error = mesh->landmark_error + 4e-7 * farthest;
    search->bearings.has_landmarks = goal.from[0] < YM_FAR_FROM_LANDMARKS;
    search->task = YM_MESH_SEEK;
    estimate_open_corners_again(search);
}

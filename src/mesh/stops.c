/* What a sweep does when it meets the goal, or the entry of a link. */
#include "mesh/estimate.h"
#include "mesh/patch.h"

/* A point of the cone's triangle may lie a hair outside it. */
static bool cone_holds_point(const ym_mesh_search *search, const ym_mesh_cone *cone,
                             yomp_vec2 point) {
    if (!cone) return true;
    yomp_vec2 ray = ym_sub(point, search->root.point);
    double hair = search->mesh->hair;
    yomp_vec2 right = search->rays.items[cone->right];
    yomp_vec2 left = search->rays.items[cone->left];
    return ym_cross(right, ray) >= -hair * ym_length(right) &&
           ym_cross(left, ray) <= hair * ym_length(left);
}

/* The nearest point of the goal that the root sees in a triangle, if there is one. */
static bool sight_goal(const ym_mesh_search *search, uint32_t triangle, const ym_mesh_cone *cone,
                       yomp_vec2 *point) {
    *point = search->goal.min;
    if (ym_same(search->goal.min, search->goal.max)) return cone_holds_point(search, cone, *point);
    yomp_vec2 root = search->root.point;
    ym_mesh_patch patch;
    ym_mesh_patch_in_box(&patch, search->mesh, triangle,
                         ym_box_grow(search->goal, 2 * search->mesh->hair));
    if (cone) {
        ym_mesh_patch_cut(&patch, root, search->rays.items[cone->right]);
        ym_mesh_patch_cut(&patch, root, ym_scale(search->rays.items[cone->left], -1));
    }
    if (patch.count == 0) return false;
    *point = ym_box_nearest(search->goal, ym_nearest_in_convex(patch.corners, patch.count, root));
    return true;
}

static void visit_goal(ym_mesh_search *search, uint32_t triangle, const ym_mesh_cone *cone) {
    yomp_vec2 end;
    if (!sight_goal(search, triangle, cone, &end)) return;
    double cost = search->root.cost + ym_distance(search->root.point, end);
    if (!ym_mesh_relabel(search, ym_mesh_node(search, YM_MESH_GOAL_NODE), cost)) return;
    search->best_cost = cost;
    search->end = end;
}

static void visit_passage(ym_mesh_search *search, uint32_t passage, const ym_mesh_cone *cone) {
    const yomp_mesh *mesh = search->mesh;
    yomp_vec2 entry = ym_mesh_entry(mesh, passage).point;
    if (!cone_holds_point(search, cone, entry)) return;
    uint32_t node = ym_mesh_node(search, YM_MESH_FIRST_PASSAGE_NODE + passage);
    double cost = search->root.cost + ym_distance(search->root.point, entry) +
                  mesh->links.items[passage / 2].cost;
    if (!ym_mesh_relabel(search, node, cost)) return;
    search->labels.items[node].turns = YM_TURNS_RIGHT | YM_TURNS_LEFT;
    cost += ym_mesh_estimate_from(search, ym_mesh_exit(mesh, passage).point);
    ym_word_heap_push(&search->open, search->memory, cost, node);
}

void ym_mesh_visit_stops(ym_mesh_search *search, uint32_t triangle, const ym_mesh_cone *cone) {
    if (search->task != YM_MESH_SEEK) return;
    for (uint32_t mark = *ym_mesh_mark(search, triangle); mark >= YM_FIRST_STOP;) {
        ym_mesh_stop stop = search->stops.items[mark - YM_FIRST_STOP];
        if (stop.passage == YM_NONE)
            visit_goal(search, triangle, cone);
        else
            visit_passage(search, stop.passage, cone);
        mark = stop.next;
    }
}

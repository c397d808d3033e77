/* Sweeping cones of sight from a root through the triangles.
 *
 * A cone of no width is dropped, and a corner's cone starts a little before straight ahead. So a
 * line that grazes several corners is followed from each to the next, however they are rounded. */
#include "mesh/estimate.h"

/* How often a cone is asked whether it should wait. A power of two. */
enum { STEPS_BETWEEN_CHECKS = 16 };

/* The ways in which a path that arrives along `ray` can wrap round a corner. */
static inline uint32_t tangent_turns(const ym_mesh_turn *turn, yomp_vec2 ray, double length) {
    double slack = YM_MESH_GRAZE * length;
    yomp_vec2 out = ym_vec(turn->out[0], turn->out[1]);
    yomp_vec2 back = ym_vec(turn->back[0], turn->back[1]);
    double out_side = ym_cross(ray, out);
    double back_side = ym_cross(ray, back);
    uint32_t turns = (ym_max(out_side, back_side) < slack ? YM_TURNS_RIGHT : 0U) |
                     (ym_min(out_side, back_side) > -slack ? YM_TURNS_LEFT : 0U);
    if (turns != (YM_TURNS_RIGHT | YM_TURNS_LEFT)) return turns;
    /* It runs along a straight wall, or meets the end of a thin one. */
    double lead = ym_dot(ray, ym_sub(out, back));
    return lead > length ? YM_TURNS_RIGHT : lead < -length ? YM_TURNS_LEFT : turns;
}

/* A corner that is reached sooner by a line that cannot wrap round it is on no shortest path, so
 * that line is worth a label too. */
static inline void see_vertex(ym_mesh_search *search, uint32_t vertex, yomp_vec2 ray) {
    ym_mesh_label *label = &search->labels.items[vertex];
    const ym_mesh_turn *turn = &search->mesh->turns.items[2 * vertex + label->is_exposed];
    if (turn->first == YM_NONE) return;
    double length = ym_length(ray);
    double cost = search->root.cost + length;
    if (!ym_mesh_relabel(search, vertex, cost)) return;
    label->turns = (uint8_t)tangent_turns(turn, ray, length);
    if (label->turns == 0 || search->task == YM_MESH_SIGHT) return;
    if (search->task == YM_MESH_SEEK) cost += ym_mesh_estimate_at_corner(search, vertex);
    if (cost < search->best_cost) ym_heap_push(&search->open, search->memory, cost, 0, vertex);
}

/* `twin` is a half-edge's, with its flags. */
static inline bool cone_may_cross(const uint32_t *marks, uint32_t twin) {
    return twin < YM_POCKET_EDGE ||
           (twin < YM_WALL_EDGE && marks[(twin & YM_EDGE_BITS) / 4] != YM_UNMARKED);
}

static inline void leave_cone(ym_mesh_search *search, yomp_vec2 right, yomp_vec2 left,
                              uint32_t twin, uint32_t depth) {
    if (!cone_may_cross(search->marks.items, twin) || ym_cross(right, left) <= 0) return;
    ym_mesh_cone cone = {right, left, twin & YM_EDGE_BITS, depth};
    YM_APPEND(search->memory, search->cones, cone);
}

static inline yomp_vec2 ray_to_start_of(const ym_mesh_search *search, uint32_t edge) {
    return ym_sub(ym_mesh_start_of(search->mesh, edge), search->root.point);
}

void ym_mesh_look_around(ym_mesh_search *search, ym_mesh_spot spot) {
    const ym_half_edge *edges = search->mesh->edges.items;
    const ym_mesh_probe *probe = search->probe;
    ym_mesh_probe_around(search->probe, spot);
    for (uint32_t i = 0; i < probe->triangles.count; i++) {
        uint32_t triangle = probe->triangles.items[i];
        if (search->marks.items[triangle] >= YM_FIRST_STOP)
            ym_mesh_visit_stops(search, triangle, NULL);
        for (uint32_t edge = 4 * triangle; edge < 4 * triangle + 3; edge++) {
            yomp_vec2 right = ray_to_start_of(search, edge);
            see_vertex(search, edges[edge].vertex, right);
            if (probe->seen.items[ym_mesh_twin(search->mesh, edge) / 4] == probe->flood) continue;
            leave_cone(search, right, ray_to_start_of(search, ym_edge_after(edge)),
                       edges[edge].twin, 0);
        }
    }
    search->work += probe->triangles.count;
}

/* Goes round the root's fan from the wall that the path wraps, until it faces straight ahead. */
static inline void look_past_wall(ym_mesh_search *search, uint32_t edge, yomp_vec2 ahead,
                                  bool turns_right) {
    const ym_half_edge *edges = search->mesh->edges.items;
    double sense = turns_right ? 1 : -1;
    yomp_vec2 limit = ym_advance(ahead, ym_left(ahead), sense * 2 * YM_MESH_GRAZE);
    uint32_t along_wall = turns_right ? ym_edge_after(edge) : edge;
    yomp_vec2 inner = ray_to_start_of(search, along_wall);
    see_vertex(search, edges[along_wall].vertex, inner);
    for (;;) {
        search->work++;
        if (search->marks.items[edge / 4] >= YM_FIRST_STOP)
            ym_mesh_visit_stops(search, edge / 4, NULL);
        uint32_t before = ym_edge_before(edge);
        uint32_t after = ym_edge_after(edge);
        yomp_vec2 outer = ray_to_start_of(search, before);
        bool is_last = sense * ym_cross(outer, limit) < 0 && sense * ym_cross(inner, limit) >= 0;
        if (is_last)
            outer = limit;
        else
            see_vertex(search, edges[before].vertex, outer);
        if (turns_right)
            leave_cone(search, inner, outer, edges[after].twin, 0);
        else
            leave_cone(search, outer, inner, edges[before].twin, 0);
        uint32_t onward = edges[turns_right ? before : after].twin;
        if (is_last || onward & YM_WALL_EDGE) return;
        edge = onward & YM_EDGE_BITS;
        inner = outer;
    }
}

void ym_mesh_look_past_corner(ym_mesh_search *search, uint32_t turns) {
    const ym_mesh_label *label = &search->labels.items[search->root.node];
    const ym_mesh_turn *turn = &search->mesh->turns.items[2 * search->root.node + label->is_exposed];
    yomp_vec2 ahead = ym_sub(search->root.point, ym_mesh_node_point(search, label->parent));
    if (turns & YM_TURNS_RIGHT) look_past_wall(search, turn->first, ahead, true);
    if (turns & YM_TURNS_LEFT) look_past_wall(search, turn->last, ahead, false);
}

/* Where a ray from the root meets the line from `start` along `edge`, from 0 to 1. */
static double share_of_edge(yomp_vec2 start, yomp_vec2 edge, yomp_vec2 ray, double if_parallel) {
    double rate = ym_cross(ray, edge);
    return rate == 0 ? if_parallel : ym_clamp(ym_cross(start, ray) / rate, 0, 1);
}

/* The least cost of a path through the interval that a cone covers on its edge. */
static double estimate_through_cone(const ym_mesh_search *search, const ym_mesh_cone *cone) {
    yomp_vec2 start = ray_to_start_of(search, cone->edge);
    yomp_vec2 edge = ym_sub(ray_to_start_of(search, ym_edge_after(cone->edge)), start);
    yomp_vec2 goal = ym_sub(ym_box_center(search->goal), search->root.point);
    double root_height = fabs(ym_cross(edge, start));
    double goal_height = fabs(ym_cross(edge, ym_sub(goal, start)));
    if (root_height == 0) return 0;
    /* The best point of the whole line, whether the goal is beyond it or on this side. */
    yomp_vec2 best = ym_scale(goal, root_height / (root_height + goal_height));
    double share = ym_clamp(ym_dot(ym_sub(best, start), edge) / ym_dot(edge, edge),
                            share_of_edge(start, edge, cone->left, 0),
                            share_of_edge(start, edge, cone->right, 1));
    yomp_vec2 via = ym_advance(start, edge, share);
    double walked = ym_length(via) + ym_distance(via, goal) -
                    ym_distance(search->goal.min, search->goal.max) / 2;
    return search->root.cost +
           ym_mesh_allow_shortcuts(&search->bearings, search->root.point, walked);
}

static bool cone_should_stop(ym_mesh_search *search, ym_mesh_cone cone) {
    if (cone.depth > ym_mesh_triangle_count(search->mesh)) return true;
    if (search->task != YM_MESH_SEEK) return false;
    double key = estimate_through_cone(search, &cone);
    if (key >= search->best_cost) return true;
    if (key <= search->level) return false;
    ym_mesh_waiting_cone waiting = {cone, search->root};
    if (YM_PUSH(search->memory, search->waiting, waiting)) {
        ym_heap_push(&search->open, search->memory, key, 0,
                     YM_WAITING_CONE + search->waiting.count - 1);
    }
    return true;
}

/* Follows a cone's left part to its end, and leaves each right part for later. */
static inline void follow_cone(ym_mesh_search *search, ym_mesh_cone cone) {
    const ym_half_edge *edges = search->mesh->edges.items;
    const yomp_vec2 *points = search->mesh->points.items;
    const uint32_t *marks = search->marks.items;
    yomp_vec2 root = search->root.point;
    uint32_t first_depth = cone.depth;
    for (;;) {
        if (marks[cone.edge / 4] >= YM_FIRST_STOP) {
            ym_mesh_cone copy = cone; /* lets `cone` stay in registers */
            ym_mesh_visit_stops(search, cone.edge / 4, &copy);
        }
        cone.depth++;
        ym_half_edge left_exit = edges[ym_edge_before(cone.edge)];
        uint32_t right_twin = edges[ym_edge_after(cone.edge)].twin;
        yomp_vec2 apex = ym_sub(points[left_exit.vertex], root);
        bool is_past_right = ym_cross(cone.right, apex) < 0;
        bool is_past_left = ym_cross(cone.left, apex) > 0;
        uint32_t twin = is_past_left ? right_twin : left_exit.twin;
        if (!is_past_right && !is_past_left) {
            see_vertex(search, left_exit.vertex, apex);
            leave_cone(search, cone.right, apex, right_twin, cone.depth);
            if (ym_cross(cone.left, apex) == 0) break;
            cone.right = apex;
        }
        if (!cone_may_cross(marks, twin)) break;
        cone.edge = twin & YM_EDGE_BITS;
        if (cone.depth % STEPS_BETWEEN_CHECKS == 0 && cone_should_stop(search, cone)) break;
    }
    search->work += cone.depth - first_depth;
}

void ym_mesh_sweep_cones(ym_mesh_search *search, uint64_t limit) {
    while (search->cones.count > 0 && search->work < limit)
        follow_cone(search, search->cones.items[--search->cones.count]);
}

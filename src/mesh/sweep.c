/* Sweeping cones of sight from a root through the triangles.
 *
 * A cone of no width is dropped, and a corner's cone reaches a little past straight ahead. So a
 * line that grazes several corners is followed from each to the next, however they are rounded. */
#include "mesh/estimate.h"

/* How far a sweep goes before its cones are asked whether they should wait: so many steps, and so
 * many more for each cone. */
enum { STEPS_A_CHECK = 24, STEPS_A_CONE_A_CHECK = 8 };

/* Rays that meet no vertex name corners of the frame, which no path bends round. */
enum { RAY_PAST_AHEAD, RAY_TAKEN_UP };

#define MARGIN_PAST_AHEAD (2 * YM_MESH_GRAZE)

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
static void label_sighted_corners(ym_mesh_search *search) {
    const ym_mesh_turn *turns = search->mesh->turns.items;
    const yomp_vec2 *rays = search->rays.items;
    for (uint32_t i = 0, count = search->rays.count; i < count; i++) {
        uint32_t vertex = search->sighted.items[i];
        ym_mesh_label *label = &search->labels.items[vertex];
        const ym_mesh_turn *turn = &turns[2 * vertex + label->is_exposed];
        double length = ym_length(rays[i]);
        double cost = search->root.cost + length;
        if (turn->first == YM_NONE || !ym_mesh_relabel(search, vertex, cost)) continue;
        label->turns = (uint16_t)tangent_turns(turn, rays[i], length);
        if (label->turns == 0) continue;
        if (search->task == YM_MESH_SEEK) cost += ym_mesh_estimate_at_corner(search, vertex);
        if (cost < search->best_cost)
            ym_word_heap_push(&search->open, search->memory, cost, vertex);
    }
}

static inline const uint32_t *gates_of_sweep(const ym_mesh_search *search) {
    return search->task == YM_MESH_SIGHT ? search->mesh->sight_gates.items : search->gates.items;
}

static inline bool make_room_for_steps(ym_mesh_search *search, size_t steps) {
    return YM_RESERVE(search->memory, search->rays, search->rays.count + steps) &&
           YM_RESERVE(search->memory, search->sighted, search->rays.count + steps) &&
           YM_RESERVE(search->memory, search->cones, search->cones.count + 2 * steps);
}

static inline yomp_vec2 ray_to_start_of(const ym_mesh_search *search, uint32_t edge) {
    return ym_sub(ym_mesh_start_of(search->mesh, edge), search->root.point);
}

static inline uint32_t add_sight(ym_mesh_search *search, yomp_vec2 ray, uint32_t vertex) {
    search->rays.items[search->rays.count] = ray;
    search->sighted.items[search->rays.count] = vertex;
    return search->rays.count++;
}

static inline uint32_t sight_start_of(ym_mesh_search *search, uint32_t edge) {
    return add_sight(search, ray_to_start_of(search, edge), search->mesh->edges.items[edge].vertex);
}

static inline void add_cone(ym_mesh_search *search, uint32_t right, uint32_t left, uint32_t gate) {
    const yomp_vec2 *rays = search->rays.items;
    ym_mesh_cone cone = {right, left, gate};
    search->cones.items[search->cones.count] = cone;
    search->cones.count +=
        (uint32_t)(gate < YM_SHUT_GATE) & (ym_cross(rays[right], rays[left]) > 0);
}

void ym_mesh_look_around(ym_mesh_search *search, ym_mesh_spot spot) {
    const ym_mesh_probe *probe = search->probe;
    ym_mesh_probe_around(search->probe, spot);
    if (!make_room_for_steps(search, 3 * (size_t)probe->triangles.count)) return;
    for (uint32_t i = 0; i < probe->triangles.count; i++) {
        uint32_t triangle = probe->triangles.items[i];
        if (*ym_mesh_mark(search, triangle) >= YM_FIRST_STOP)
            ym_mesh_visit_stops(search, triangle, NULL);
        uint32_t first = search->rays.count;
        for (uint32_t k = 0; k < 3; k++)
            sight_start_of(search, 4 * triangle + k);
        for (uint32_t k = 0; k < 3; k++) {
            uint32_t gate = gates_of_sweep(search)[4 * triangle + k];
            if (probe->seen.items[(gate & YM_EDGE_BITS) / 4] != probe->flood)
                add_cone(search, first + k, first + (k + 1) % 3, gate);
        }
    }
    search->work += probe->triangles.count;
}

/* Goes round the root's fan from the wall that the path wraps, until it faces straight ahead. */
static inline void look_past_wall(ym_mesh_search *search, uint32_t edge, yomp_vec2 ahead,
                                  bool turns_right) {
    const ym_half_edge *edges = search->mesh->edges.items;
    double sense = turns_right ? 1 : -1;
    yomp_vec2 limit = ym_advance(ahead, ym_left(ahead), sense * MARGIN_PAST_AHEAD);
    if (!make_room_for_steps(search, 2)) return;
    uint32_t inner = sight_start_of(search, turns_right ? ym_edge_after(edge) : edge);
    /* Straight along the wall there is nothing to see that its far end will not. */
    yomp_vec2 wall = search->rays.items[inner];
    if (ym_cross(wall, ahead) == 0 && ym_dot(wall, ahead) > 0 &&
        *ym_mesh_mark(search, edge / 4) < YM_FIRST_STOP)
        return;
    for (;; inner++) {
        search->work++;
        if (*ym_mesh_mark(search, edge / 4) >= YM_FIRST_STOP)
            ym_mesh_visit_stops(search, edge / 4, NULL);
        uint32_t before = ym_edge_before(edge);
        uint32_t after = ym_edge_after(edge);
        yomp_vec2 ray = ray_to_start_of(search, before);
        bool is_last = sense * ym_cross(ray, limit) < 0 &&
                       sense * ym_cross(search->rays.items[inner], limit) >= 0;
        uint32_t outer = is_last ? add_sight(search, limit, RAY_PAST_AHEAD)
                                 : add_sight(search, ray, edges[before].vertex);
        add_cone(search, turns_right ? inner : outer, turns_right ? outer : inner,
                 search->gates.items[turns_right ? after : before]);
        uint32_t onward = edges[turns_right ? before : after].twin;
        if (is_last || onward & YM_WALL_EDGE || !make_room_for_steps(search, 1)) return;
        edge = onward & YM_EDGE_BITS;
    }
}

void ym_mesh_look_past_corner(ym_mesh_search *search, uint32_t turns) {
    const ym_mesh_label *label = &search->labels.items[search->root.node];
    const ym_mesh_turn *turn =
        &search->mesh->turns.items[2 * search->root.node + label->is_exposed];
    yomp_vec2 ahead = ym_sub(search->root.point, ym_mesh_node_point(search, label->parent));
    if (turns & YM_TURNS_RIGHT) look_past_wall(search, turn->first, ahead, true);
    if (turns & YM_TURNS_LEFT) look_past_wall(search, turn->last, ahead, false);
}

void ym_mesh_look_further(ym_mesh_search *search, const ym_mesh_waiting_cone *waiting) {
    if (!make_room_for_steps(search, 2)) return;
    uint32_t right = add_sight(search, waiting->right, RAY_TAKEN_UP);
    add_cone(search, right, add_sight(search, waiting->left, RAY_TAKEN_UP), waiting->gate);
}

/* Where a ray from the root meets the line from `start` along `edge`, from 0 to 1. */
static double share_of_edge(yomp_vec2 start, yomp_vec2 edge, yomp_vec2 ray, double if_parallel) {
    double rate = ym_cross(ray, edge);
    return rate == 0 ? if_parallel : ym_clamp(ym_cross(start, ray) / rate, 0, 1);
}

/* The least cost of a path through the interval that a cone covers on its edge. */
static double estimate_through_cone(const ym_mesh_search *search,
                                    const ym_mesh_waiting_cone *cone) {
    yomp_vec2 start = ray_to_start_of(search, cone->gate & YM_EDGE_BITS);
    yomp_vec2 edge =
        ym_sub(ray_to_start_of(search, ym_edge_after(cone->gate & YM_EDGE_BITS)), start);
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

/* Whether a corner straight ahead has left only the margin of a cone. That corner will carry on, so
 * a long row of them is not swept again from each. */
static bool cone_is_only_margin(const ym_mesh_search *search, ym_mesh_cone cone) {
    yomp_vec2 right = search->rays.items[cone.right];
    yomp_vec2 left = search->rays.items[cone.left];
    return (search->sighted.items[cone.right] == RAY_PAST_AHEAD ||
            search->sighted.items[cone.left] == RAY_PAST_AHEAD) &&
           ym_cross(right, left) <= 1.000001 * MARGIN_PAST_AHEAD * ym_dot(right, left);
}

/* Moves to the heap the cones that cannot match the root's own estimate. */
static void set_cones_aside(ym_mesh_search *search) {
    ym_mesh_cone *cones = search->cones.items;
    uint32_t kept = 0;
    for (uint32_t i = search->cones_done; i < search->cones.count; i++) {
        if (cone_is_only_margin(search, cones[i])) continue;
        ym_mesh_waiting_cone waiting = {search->root, search->rays.items[cones[i].right],
                                        search->rays.items[cones[i].left], cones[i].gate};
        double key = search->task == YM_MESH_SEEK ? estimate_through_cone(search, &waiting) : 0;
        if (key <= search->level * (1 + 1e-6)) {
            cones[kept++] = cones[i];
        } else if (key < search->best_cost && YM_PUSH(search->memory, search->waiting, waiting)) {
            ym_word_heap_push(&search->open, search->memory, key,
                              YM_WAITING_CONE + search->waiting.count - 1);
        }
    }
    /* A line meets each triangle once. This only guards against rounding's leading one in a ring.
     */
    if (++search->checks > ym_mesh_triangle_count(search->mesh)) kept = 0;
    search->cones_done = 0;
    search->cones.count = kept;
    search->next_check =
        (STEPS_A_CHECK + STEPS_A_CONE_A_CHECK * kept) * (search->task == YM_MESH_SEEK ? 1 : 4);
}

/* Takes cones through one triangle each, up to the one at `limit` or the next to meet a stop.
 * Which way a cone goes is a coin toss to the processor, so both parts and the ray between them are
 * always written, and kept by moving a count on. */
static void step_cones(ym_mesh_search *search, uint32_t limit) {
    const ym_half_edge *edges = search->mesh->edges.items;
    const yomp_vec2 *points = search->mesh->points.items;
    const uint32_t *gates = gates_of_sweep(search);
    const yomp_vec2 root = search->root.point;
    yomp_vec2 *rays = search->rays.items;
    uint32_t *sighted = search->sighted.items;
    uint32_t ray = search->rays.count;
    ym_mesh_cone *cone = search->cones.items + search->cones_done;
    ym_mesh_cone *end = search->cones.items + search->cones.count;
    const ym_mesh_cone *last = search->cones.items + limit;
    cone->gate &= YM_EDGE_BITS;
    do {
        uint32_t right = cone->right;
        uint32_t left = cone->left;
        uint32_t before = ym_edge_before(cone->gate);
        uint32_t right_gate = gates[ym_edge_after(cone->gate)];
        uint32_t left_gate = gates[before];
        uint32_t vertex = edges[before].vertex;
        yomp_vec2 apex = ym_sub(points[vertex], root);
        double from_right = ym_cross(rays[right], apex);
        double to_left = ym_cross(apex, rays[left]);
        rays[ray] = apex;
        sighted[ray] = vertex;
        uint32_t is_seen = ym_min(from_right, to_left) >= 0;
        uint32_t if_seen = 0 - is_seen;

        end->right = right;
        end->left = left ^ ((ray ^ left) & if_seen);
        end->gate = right_gate;
        end += (uint32_t)(from_right > 0) > right_gate >> 31;
        end->right = right ^ ((ray ^ right) & if_seen);
        end->left = left;
        end->gate = left_gate;
        end += (uint32_t)(to_left > 0) > left_gate >> 31;
        ray += is_seen;
    } while (++cone < end && cone < last && cone->gate < YM_GATE_TO_STOP);
    uint32_t done = (uint32_t)(cone - search->cones.items);
    search->work += done - search->cones_done;
    search->cones_done = done;
    search->cones.count = (uint32_t)(end - search->cones.items);
    search->rays.count = ray;
}

void ym_mesh_end_sweep(ym_mesh_search *search) {
    search->rays.count = search->cones.count = search->cones_done = search->checks = 0;
    search->next_check = STEPS_A_CHECK;
}

bool ym_mesh_sweep(ym_mesh_search *search, uint64_t limit) {
    while (search->cones_done < search->cones.count) {
        uint32_t steps = search->next_check - search->cones_done;
        if (steps == 0) {
            set_cones_aside(search);
            continue;
        }
        if (search->work >= limit || !make_room_for_steps(search, steps)) return false;
        if (limit - search->work < steps) steps = (uint32_t)(limit - search->work);
        const ym_mesh_cone *cone = &search->cones.items[search->cones_done];
        if (cone->gate >= YM_GATE_TO_STOP)
            ym_mesh_visit_stops(search, (cone->gate & YM_EDGE_BITS) / 4, cone);
        step_cones(search, search->cones_done + steps);
    }
    if (search->task == YM_MESH_SIGHT)
        ym_mesh_take_bearings(search);
    else
        label_sighted_corners(search);
    ym_mesh_end_sweep(search);
    return true;
}

/* Adding points to a triangulation, and keeping it Delaunay by flips. */
#include "geometry/insertion_order.h"
#include "geometry/polygon.h"
#include "geometry/triangulation.h"

/* Whether d is in the circle through a, b and c, by more than rounding could account for. */
static inline bool surely_in_circle(yomp_vec2 a, yomp_vec2 b, yomp_vec2 c, yomp_vec2 d) {
    a = ym_sub(a, d);
    b = ym_sub(b, d);
    c = ym_sub(c, d);
    double lift_a = ym_dot(a, a);
    double lift_b = ym_dot(b, b);
    double lift_c = ym_dot(c, c);
    double volume = lift_a * ym_cross(b, c) + lift_b * ym_cross(c, a) + lift_c * ym_cross(a, b);
    return volume > 0 && volume > 2e-15 * (lift_a * (fabs(b.x * c.y) + fabs(b.y * c.x)) +
                                           lift_b * (fabs(c.x * a.y) + fabs(c.y * a.x)) +
                                           lift_c * (fabs(a.x * b.y) + fabs(a.y * b.x)));
}

static inline bool needs_flip(const ym_triangulation *net, uint32_t edge) {
    const ym_half_edge *edges = net->edges.items;
    const yomp_vec2 *points = net->points.items;
    uint32_t twin = edges[edge].twin;
    if (twin == YM_NONE || (net->marks.count > 0 && net->marks.items[edge] != 0)) return false;
    return surely_in_circle(points[edges[edge].vertex], points[edges[twin].vertex],
                            points[edges[ym_edge_before(edge)].vertex],
                            points[edges[ym_edge_before(twin)].vertex]);
}

static inline void pair_edges(ym_half_edge *edges, uint32_t a, uint32_t b) {
    edges[a].twin = b;
    edges[b].twin = a;
}

/* Puts an edge in another place, and leaves the old one unmarked. */
static inline void move_edge(ym_triangulation *net, uint32_t from, uint32_t to) {
    ym_half_edge *edges = net->edges.items;
    edges[to] = edges[from];
    if (edges[to].twin != YM_NONE) edges[edges[to].twin].twin = to;
    if (net->marks.count == 0) return;
    net->marks.items[to] = net->marks.items[from];
    net->marks.items[from] = 0;
}

static inline void flip_edge(ym_triangulation *net, uint32_t edge) {
    ym_half_edge *edges = net->edges.items;
    uint32_t twin = edges[edge].twin;
    net->edge_from.items[edges[edge].vertex] = ym_edge_after(twin);
    net->edge_from.items[edges[twin].vertex] = ym_edge_after(edge);
    move_edge(net, ym_edge_before(twin), edge);
    move_edge(net, ym_edge_before(edge), twin);
    pair_edges(edges, ym_edge_before(edge), ym_edge_before(twin));
}

void ym_delaunay_flip(ym_triangulation *net, uint32_t edge) {
    flip_edge(net, edge);
}

void ym_delaunay_suspect(ym_triangulation *net, uint32_t edge) {
    uint32_t diagonal = net->edges.items[ym_edge_before(edge)].twin;
    const uint32_t around[5] = {diagonal, edge, ym_edge_after(edge), ym_edge_after(diagonal),
                                ym_edge_before(diagonal)};
    for (uint32_t i = 0; i < 5; i++)
        YM_APPEND(net->memory, net->suspects, around[i]);
}

void ym_delaunay_restore(ym_triangulation *net) {
    while (net->suspects.count > 0) {
        uint32_t edge = net->suspects.items[--net->suspects.count];
        if (!needs_flip(net, edge)) continue;
        flip_edge(net, edge);
        ym_delaunay_suspect(net, edge);
    }
}

ym_loose_edge ym_delaunay_loosen(ym_triangulation *net, uint32_t edge) {
    const ym_half_edge *edges = net->edges.items;
    uint32_t twin = edges[edge].twin;
    ym_loose_edge loose = {edges[edge].vertex, edges[twin].vertex, net->marks.items[edge]};
    net->marks.items[edge] = net->marks.items[twin] = 0;
    return loose;
}

void ym_delaunay_divert(ym_triangulation *net, ym_loose_edge loose, uint32_t via) {
    const ym_loose_edge parts[2] = {{via, loose.to, loose.mark}, {loose.from, via, loose.mark}};
    YM_APPEND(net->memory, net->loose, parts[0]);
    YM_APPEND(net->memory, net->loose, parts[1]);
}

static bool make_room_for_vertices(ym_triangulation *net, size_t count) {
    size_t edges = net->edges.count + 8 * count;
    if (edges > YM_EDGE_BITS) net->memory->refused = true;
    return edges <= YM_EDGE_BITS && YM_RESERVE(net->memory, net->edges, edges) &&
           YM_RESERVE(net->memory, net->points, net->points.count + count) &&
           YM_RESERVE(net->memory, net->edge_from, net->points.count + count) &&
           (net->marks.count == 0 || YM_RESERVE(net->memory, net->marks, edges));
}

/* Cuts the triangle of `edge` in three. `outer` gets the edges that face the new vertex. */
static uint32_t split_triangle(ym_triangulation *net, uint32_t edge, yomp_vec2 point,
                               uint32_t outer[3]) {
    ym_half_edge *edges = net->edges.items;
    uint32_t vertex = net->points.count++;
    net->points.items[vertex] = point;
    net->edge_from.count++;
    outer[0] = edge;
    outer[1] = net->edges.count;
    outer[2] = net->edges.count + 4;
    net->edges.count += 8;
    while (net->marks.count > 0 && net->marks.count < net->edges.count)
        net->marks.items[net->marks.count++] = 0;

    move_edge(net, ym_edge_after(edge), outer[1]);
    move_edge(net, ym_edge_before(edge), outer[2]);
    for (uint32_t i = 0; i < 3; i++) {
        uint32_t next = outer[i == 2 ? 0 : i + 1];
        edges[ym_edge_after(outer[i])].vertex = edges[next].vertex;
        edges[ym_edge_before(outer[i])].vertex = vertex;
        pair_edges(edges, ym_edge_after(outer[i]), ym_edge_before(next));
    }
    net->edge_from.items[edges[outer[2]].vertex] = outer[2];
    net->edge_from.items[vertex] = ym_edge_before(edge);
    return vertex;
}

/* `edge` faces a new vertex. So do the two that a flip leaves to check, one in the same place. */
static inline void flip_away_from_vertex(ym_triangulation *net, uint32_t edge, bool is_forced) {
    uint32_t earlier = net->suspects.count;
    for (;; is_forced = false) {
        if (is_forced || needs_flip(net, edge)) {
            YM_APPEND(net->memory, net->suspects, ym_edge_after(net->edges.items[edge].twin));
            flip_edge(net, edge);
        } else if (net->suspects.count > earlier) {
            edge = net->suspects.items[--net->suspects.count];
        } else {
            return;
        }
    }
}

uint32_t ym_delaunay_insert(ym_triangulation *net, yomp_vec2 point, uint32_t near_edge) {
    if (!make_room_for_vertices(net, 1)) return YM_NONE;
    const ym_half_edge *edges = net->edges.items;
    const yomp_vec2 *points = net->points.items;
    uint32_t first = ym_walk_triangles(edges, points, near_edge, point) & ~3U;
    uint32_t under = YM_NONE;
    for (uint32_t edge = first; edge < first + 3; edge++) {
        yomp_vec2 corner = points[edges[edge].vertex];
        if (ym_distance_squared(corner, point) <= net->tolerance * net->tolerance)
            return edges[edge].vertex;
        if (ym_side_of(corner, points[edges[ym_edge_after(edge)].vertex], point) == 0) under = edge;
    }

    /* A point on an edge makes a flat triangle, which the first flip takes away. */
    bool is_on_edge = under != YM_NONE;
    uint32_t outer[3];
    uint32_t vertex = split_triangle(net, is_on_edge ? under : first, point, outer);
    if (is_on_edge && net->marks.count > 0 && net->marks.items[under] != 0)
        ym_delaunay_divert(net, ym_delaunay_loosen(net, under), vertex);
    for (uint32_t i = 0; i < 3; i++)
        flip_away_from_vertex(net, outer[i], i == 0 && is_on_edge);
    return vertex;
}

static void make_frame(ym_triangulation *net, ym_box box) {
    static const ym_half_edge two_triangles[8] = {{0, YM_NONE}, {1, YM_NONE}, {2, 4},       {0, 0},
                                                  {0, 2},       {2, YM_NONE}, {3, YM_NONE}, {0, 0}};
    static const uint32_t edge_from[YM_FRAME_CORNERS] = {0, 1, 2, 6};
    yomp_vec2 size = ym_box_size(box);
    double margin = size.x + size.y + 1e-6 * (fabs(box.min.x) + fabs(box.min.y));
    ym_box frame = ym_box_grow(box, margin > 0 ? margin + 4 * net->tolerance : 1);
    for (uint32_t i = 0; i < YM_FRAME_CORNERS; i++) {
        net->points.items[net->points.count++] = ym_box_corner(frame, i);
        net->edge_from.items[net->edge_from.count++] = edge_from[i];
    }
    for (uint32_t i = 0; i < 8; i++)
        net->edges.items[net->edges.count++] = two_triangles[i];
}

bool ym_delaunay_begin(ym_triangulation *net, const yomp_vec2 *points, uint32_t count,
                       uint32_t *vertex_of) {
    ym_box box = count > 0 ? ym_polygon_box(points, count) : ym_box_around(ym_vec(0, 0), 0);
    ym_indices order = {NULL, 0, 0};
    if (make_room_for_vertices(net, (size_t)count + YM_FRAME_CORNERS) &&
        ym_insertion_order(net->memory, points, count, box, &order)) {
        make_frame(net, box);
        for (uint32_t i = 0, vertex = 0; i < count; i++) {
            vertex = ym_delaunay_insert(net, points[order.items[i]], net->edge_from.items[vertex]);
            vertex_of[order.items[i]] = vertex;
        }
    }
    YM_RELEASE(net->memory, order);
    return !net->memory->refused;
}

/* Making constraints into edges, and finding what their loops cover. */
#include "geometry/triangulation.h"

#include "base/random.h"

#include <string.h>

void ym_triangulation_release(ym_triangulation *net) {
    ym_memory *memory = net->memory;
    YM_RELEASE(memory, net->constraints);
    YM_RELEASE(memory, net->points);
    YM_RELEASE(memory, net->edge_from);
    YM_RELEASE(memory, net->edges);
    YM_RELEASE(memory, net->marks);
    YM_RELEASE(memory, net->suspects);
    YM_RELEASE(memory, net->loose);
    YM_RELEASE(memory, net->crossed);
}

/* `cover`, and what is gained by stepping over an edge with this mark to its left. */
static ym_cover cover_beyond(const ym_triangulation *net, ym_cover cover, uint32_t mark) {
    if (mark == 0) return cover;
    ym_cover step = net->constraints.items[mark / 2 - 1].cover;
    cover.winding += mark % 2 ? -step.winding : step.winding;
    cover.label += mark % 2 ? 0 - step.label : step.label;
    return cover;
}

static uint32_t next_edge_round(const ym_triangulation *net, uint32_t edge) {
    return net->edges.items[ym_edge_before(edge)].twin;
}

static uint32_t end_of_edge(const ym_triangulation *net, uint32_t edge) {
    return net->edges.items[ym_edge_after(edge)].vertex;
}

static uint32_t apex_of_edge(const ym_triangulation *net, uint32_t edge) {
    return net->edges.items[ym_edge_before(edge)].vertex;
}

/* The edge between two vertices, or YM_NONE. `from` may not be on the frame. Thousands of edges may
 * meet at either end, so it goes round both at once. */
static uint32_t edge_between(const ym_triangulation *net, uint32_t from, uint32_t to) {
    const uint32_t *first = net->edge_from.items;
    for (uint32_t out = first[from], back = first[to];;) {
        if (end_of_edge(net, out) == to) return out;
        out = next_edge_round(net, out);
        if (out == first[from]) return YM_NONE;
        if (to < YM_FRAME_CORNERS) continue;
        if (end_of_edge(net, back) == from) return net->edges.items[back].twin;
        back = next_edge_round(net, back);
        if (back == first[to]) return YM_NONE;
    }
}

static bool is_hub_vertex(const ym_triangulation *net, uint32_t vertex) {
    enum { SPOKES_OF_A_HUB = 32 };
    uint32_t edge = net->edge_from.items[vertex];
    for (uint32_t i = 0; i < SPOKES_OF_A_HUB; i++) {
        edge = next_edge_round(net, edge);
        if (edge == net->edge_from.items[vertex]) return false;
    }
    return true;
}

/* Constraints that share an edge add up to a new one. */
static void fix_edge(ym_triangulation *net, uint32_t edge, uint32_t mark) {
    uint32_t old = net->marks.items[edge];
    if (old != 0) {
        ym_constraint sum = {0, 0, {0, 0}, net->constraints.items[mark / 2 - 1].is_wall};
        sum.cover = cover_beyond(net, cover_beyond(net, sum.cover, old), mark);
        sum.is_wall |= ym_triangulation_has_wall(net, edge);
        if (!YM_PUSH(net->memory, net->constraints, sum)) return;
        mark = 2 * net->constraints.count;
    }
    net->marks.items[edge] = mark;
    net->marks.items[net->edges.items[edge].twin] = mark ^ 1;
}

/* Whether a constraint should bend to touch a vertex. Both parts are then shorter than the whole,
 * so bending comes to an end. */
static bool passes_near(const ym_triangulation *net, ym_loose_edge loose, uint32_t vertex) {
    if (net->tolerance == 0 || vertex == loose.from || vertex == loose.to) return false;
    const yomp_vec2 *points = net->points.items;
    yomp_vec2 along = ym_sub(points[loose.to], points[loose.from]);
    yomp_vec2 offset = ym_sub(points[vertex], points[loose.from]);
    double aside = ym_cross(along, offset);
    double whole = ym_dot(along, along);
    return aside * aside <= net->tolerance * net->tolerance * whole &&
           ym_dot(offset, offset) < whole &&
           ym_distance_squared(points[vertex], points[loose.to]) < whole;
}

static bool divert_if_near(ym_triangulation *net, ym_loose_edge loose, uint32_t vertex) {
    if (!passes_near(net, loose, vertex)) return false;
    ym_delaunay_divert(net, loose, vertex);
    return true;
}

/* Level and upright lines stay exactly so. */
static yomp_vec2 crossing_of_lines(yomp_vec2 a, yomp_vec2 b, yomp_vec2 c, yomp_vec2 d) {
    double before = fabs(ym_cross(ym_sub(d, c), ym_sub(a, c)));
    double after = fabs(ym_cross(ym_sub(d, c), ym_sub(b, c)));
    yomp_vec2 point = ym_lerp(a, b, before + after > 0 ? before / (before + after) : 0.5);
    return ym_box_nearest(ym_box_of(c, d), point);
}

/* The crossing is rounded, so both constraints bend a little to meet there. */
static void meet_at_crossing(ym_triangulation *net, ym_loose_edge loose, uint32_t edge) {
    const yomp_vec2 *points = net->points.items;
    ym_loose_edge other = ym_delaunay_loosen(net, edge);
    yomp_vec2 crossing = crossing_of_lines(points[loose.from], points[loose.to], points[other.from],
                                           points[other.to]);
    YM_APPEND(net->memory, net->suspects, edge);
    ym_delaunay_restore(net);
    uint32_t via = passes_near(net, other, loose.from) ? loose.from
                   : passes_near(net, other, loose.to) ? loose.to
                                                       : ym_delaunay_insert(net, crossing, edge);
    if (via == YM_NONE) return;
    /* It may have landed on a third constraint, which is loose now and holds no edge in place. */
    uint32_t first = net->edge_from.items[via];
    uint32_t spoke = first;
    do {
        YM_APPEND(net->memory, net->suspects, spoke);
        spoke = next_edge_round(net, spoke);
    } while (spoke != first);
    ym_delaunay_restore(net);
    ym_delaunay_divert(net, loose, via);
    ym_delaunay_divert(net, other, via);
}

/* Lists the edges in a constraint's way. False if it had to be diverted instead. */
static bool list_crossed_edges(ym_triangulation *net, ym_loose_edge loose) {
    const yomp_vec2 *points = net->points.items;
    yomp_vec2 a = points[loose.from];
    yomp_vec2 b = points[loose.to];
    uint32_t edge = net->edge_from.items[loose.from];
    while (ym_side_of(a, b, points[end_of_edge(net, edge)]) > 0 ||
           ym_side_of(a, b, points[apex_of_edge(net, edge)]) <= 0)
        edge = next_edge_round(net, edge);
    if (divert_if_near(net, loose, apex_of_edge(net, edge))) return false;

    /* Each crossed edge runs from the right of the constraint to its left. */
    net->crossed.count = 0;
    for (uint32_t vertex = end_of_edge(net, edge); vertex != loose.to;) {
        int side = ym_side_of(a, b, points[vertex]);
        if (side == 0) ym_delaunay_divert(net, loose, vertex);
        if (side == 0 || divert_if_near(net, loose, vertex)) return false;
        edge = side > 0 || net->crossed.count == 0 ? ym_edge_after(edge) : ym_edge_before(edge);
        if (net->marks.items[edge] != 0) {
            meet_at_crossing(net, loose, edge);
            return false;
        }
        ym_loose_edge crossed = {net->edges.items[edge].vertex, end_of_edge(net, edge), 0};
        if (!YM_PUSH(net->memory, net->crossed, crossed)) return false;
        edge = net->edges.items[edge].twin;
        vertex = apex_of_edge(net, edge);
    }
    return true;
}

/* Sloan's method: some crossed edge can always be flipped, and in the end none crosses. */
static void flip_crossed_edges(ym_triangulation *net, ym_loose_edge loose) {
    const yomp_vec2 *points = net->points.items;
    ym_loose_edge *crossed = net->crossed.items;
    net->crossings += net->crossed.count;
    while (net->crossed.count > 0) {
        uint32_t kept = 0;
        for (uint32_t i = 0; i < net->crossed.count; i++) {
            ym_loose_edge old = crossed[i];
            uint32_t edge = old.from > old.to ? edge_between(net, old.from, old.to)
                                              : edge_between(net, old.to, old.from);
            ym_loose_edge fresh = {apex_of_edge(net, edge),
                                   apex_of_edge(net, net->edges.items[edge].twin), 0};
            yomp_vec2 c = points[fresh.from];
            yomp_vec2 d = points[fresh.to];
            if (ym_side_of(c, d, points[old.from]) * ym_side_of(c, d, points[old.to]) >= 0) {
                crossed[kept++] = old;
                continue;
            }
            ym_delaunay_flip(net, edge);
            ym_delaunay_suspect(net, edge);
            yomp_vec2 a = points[loose.from];
            yomp_vec2 b = points[loose.to];
            if (ym_side_of(a, b, c) * ym_side_of(a, b, d) < 0) crossed[kept++] = fresh;
        }
        net->crossed.count = kept;
    }
}

/* Makes it an edge, or leaves it loose in parts. */
static void tighten_edge(ym_triangulation *net, ym_loose_edge loose) {
    if (loose.from == loose.to) return;
    uint32_t edge = edge_between(net, loose.from, loose.to);
    if (edge == YM_NONE) {
        /* Finding the way out of its start takes a turn round that. */
        const ym_loose_edge reversed = {loose.to, loose.from, loose.mark ^ 1};
        if (is_hub_vertex(net, loose.from)) loose = reversed;
        if (!list_crossed_edges(net, loose)) return;
        flip_crossed_edges(net, loose);
        edge = edge_between(net, loose.from, loose.to);
    }
    if (!divert_if_near(net, loose, apex_of_edge(net, edge)) &&
        !divert_if_near(net, loose, apex_of_edge(net, net->edges.items[edge].twin)))
        fix_edge(net, edge, loose.mark);
    if (net->suspects.count > 0) ym_delaunay_restore(net);
}

/* Only those that have no edge yet, since marks name the others by their place. */
static void shuffle_constraints(ym_constraint *constraints, uint32_t count) {
    ym_random random = ym_random_make(0, 0);
    for (; count > 1; count--) {
        uint32_t drawn = ym_random_below(&random, count);
        ym_constraint last = constraints[count - 1];
        constraints[count - 1] = constraints[drawn];
        constraints[drawn] = last;
    }
}

/* Their own order is kind to the cache. But in it, each of a fan may cross all the edges that the
 * one before it crossed, whereas in a random order each halves the work of the rest. */
static bool add_constraints(ym_triangulation *net, const uint32_t *vertex_of) {
    if (!YM_RESIZE(net->memory, net->marks, net->edges.count)) return false;
    memset(net->marks.items, 0, net->marks.count * sizeof *net->marks.items);
    uint32_t count = net->constraints.count;
    bool is_shuffled = false;
    for (uint32_t i = 0; i < count; i++) {
        if (!is_shuffled && net->crossings > net->edges.count) {
            shuffle_constraints(net->constraints.items + i, count - i);
            is_shuffled = true;
        }
        const ym_constraint *constraint = &net->constraints.items[i];
        ym_loose_edge loose = {vertex_of[constraint->from], vertex_of[constraint->to], 2 * (i + 1)};
        tighten_edge(net, loose);
        for (uint64_t patience = 64 * (uint64_t)net->edges.count; net->loose.count > 0;) {
            if (net->memory->refused || patience-- == 0) return false;
            if (net->most_points > 0 && net->points.count > net->most_points) return false;
            tighten_edge(net, net->loose.items[--net->loose.count]);
        }
    }
    return !net->memory->refused;
}

bool ym_triangulate(ym_triangulation *net, const yomp_vec2 *points, uint32_t count) {
    ym_indices vertex_of = {NULL, 0, 0};
    bool is_done = YM_RESERVE(net->memory, vertex_of, (size_t)count + 1) &&
                   ym_delaunay_begin(net, points, count, vertex_of.items) &&
                   add_constraints(net, vertex_of.items);
    YM_RELEASE(net->memory, vertex_of);
    return is_done;
}

bool ym_triangulation_cover(ym_triangulation *net, ym_covers *covers) {
    const ym_cover unknown = {INT32_MIN, 0};
    const ym_cover outside = {0, 0};
    uint32_t count = net->edges.count / 4;
    if (!YM_RESIZE(net->memory, *covers, count) || !YM_RESERVE(net->memory, net->suspects, count))
        return false;
    for (uint32_t i = 0; i < count; i++)
        covers->items[i] = unknown;
    uint32_t *stack = net->suspects.items;
    stack[0] = net->edge_from.items[0] / 4;
    covers->items[stack[0]] = outside;
    for (uint32_t waiting = 1; waiting > 0;) {
        uint32_t triangle = stack[--waiting];
        for (uint32_t edge = 4 * triangle; edge < 4 * triangle + 3; edge++) {
            uint32_t twin = net->edges.items[edge].twin;
            if (twin == YM_NONE || covers->items[twin / 4].winding != unknown.winding) continue;
            covers->items[twin / 4] =
                cover_beyond(net, covers->items[triangle], net->marks.items[twin]);
            stack[waiting++] = twin / 4;
        }
    }
    return true;
}

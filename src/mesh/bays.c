/* Flips edges until each bay of an obstacle is a pocket, whose mouth is a side of its convex hull.
 *
 * A Delaunay triangle reaches from one obstacle to the next, so without this a search would pass
 * every corner of a ragged wall. Pockets are shut off by lids, which later flips leave alone. */
#include "mesh/assemble.h"

typedef struct bay_closer {
    ym_triangulation *net;
    const ym_cover *covers;
    uint32_t lid;       /* a mark */
    ym_indices waiting; /* vertices whose ground may have become a nook */
    bool *is_waiting;   /* by vertex */
} bay_closer;

static void revisit_vertex(bay_closer *closer, uint32_t vertex) {
    if (closer->is_waiting[vertex]) return;
    closer->is_waiting[vertex] = true;
    YM_APPEND(closer->net->memory, closer->waiting, vertex);
}

/* Shuts a triangle that has one open edge, and each that this leaves so. */
static void shut_dead_end(bay_closer *closer, uint32_t triangle) {
    const ym_half_edge *edges = closer->net->edges.items;
    uint32_t *marks = closer->net->marks.items;
    for (uint32_t first = 4 * triangle;
         (marks[first] == 0) + (marks[first + 1] == 0) + (marks[first + 2] == 0) == 1;) {
        uint32_t mouth = first + (marks[first] == 0 ? 0 : marks[first + 1] == 0 ? 1 : 2);
        uint32_t twin = edges[mouth].twin;
        marks[mouth] = marks[twin] = closer->lid;
        revisit_vertex(closer, edges[mouth].vertex);
        revisit_vertex(closer, edges[twin].vertex);
        first = twin & ~3U;
    }
}

static yomp_vec2 far_end_of(const ym_triangulation *net, uint32_t edge) {
    return net->points.items[net->edges.items[ym_edge_after(edge)].vertex];
}

static yomp_vec2 far_corner_of(const ym_triangulation *net, uint32_t edge) {
    return net->points.items[net->edges.items[ym_edge_before(edge)].vertex];
}

/* Whether the fan from a shut edge to the next is under half a turn, with no vertex in the way of a
 * lid between their far ends. */
static bool fan_is_empty_nook(const ym_triangulation *net, uint32_t first) {
    const ym_half_edge *edges = net->edges.items;
    uint32_t last = first;
    while (net->marks.items[ym_edge_before(last)] == 0)
        last = edges[ym_edge_before(last)].twin;
    yomp_vec2 from = far_end_of(net, first);
    yomp_vec2 to = far_corner_of(net, last);
    if (ym_side_of(from, to, net->points.items[edges[first].vertex]) <= 0) return false;
    for (uint32_t edge = first; edge != last; edge = edges[ym_edge_before(edge)].twin) {
        if (ym_side_of(from, to, far_corner_of(net, edge)) >= 0) return false;
    }
    return true;
}

/* Flips the fan's spokes away, as a convex hull is scanned. No flip moves an earlier spoke. */
static void flip_fan_to_triangle(ym_triangulation *net, uint32_t first) {
    const ym_half_edge *edges = net->edges.items;
    for (uint32_t edge = first; net->marks.items[ym_edge_before(first)] == 0;) {
        uint32_t spoke = edges[ym_edge_before(edge)].twin;
        if (ym_side_of(far_end_of(net, edge), far_end_of(net, spoke), far_corner_of(net, spoke)) <=
            0) {
            edge = spoke;
            continue;
        }
        ym_delaunay_flip(net, spoke);
        ym_delaunay_suspect(net, spoke);
        if (edge != first) edge = ym_edge_after(edges[edge].twin);
    }
}

static void close_bay_at(bay_closer *closer, uint32_t vertex) {
    ym_triangulation *net = closer->net;
    uint32_t start = net->edge_from.items[vertex];
    uint32_t edge = start;
    do {
        if (net->marks.items[edge] != 0 && net->marks.items[ym_edge_before(edge)] == 0 &&
            closer->covers[edge / 4].winding > 0 && fan_is_empty_nook(net, edge)) {
            flip_fan_to_triangle(net, edge);
            shut_dead_end(closer, edge / 4);
            ym_delaunay_restore(net);
            return;
        }
        edge = net->edges.items[ym_edge_before(edge)].twin;
    } while (edge != start);
}

void ym_mesh_draft_close_bays(ym_mesh_draft *draft) {
    ym_triangulation *net = &draft->net;
    const ym_constraint lid = {0, 0, {0, 0}, false};
    bay_closer closer = {net, draft->covers.items, 0, {NULL, 0, 0}, NULL};
    closer.is_waiting = (bool *)ym_allocate(net->memory, net->points.count * sizeof(bool));
    if (closer.is_waiting && YM_PUSH(net->memory, net->constraints, lid) &&
        YM_RESERVE(net->memory, closer.waiting, 2 * (size_t)net->points.count)) {
        closer.lid = 2 * net->constraints.count;
        for (uint32_t vertex = net->points.count; vertex-- > YM_FRAME_CORNERS;)
            revisit_vertex(&closer, vertex);
        for (uint32_t triangle = 0; triangle < draft->covers.count; triangle++) {
            if (closer.covers[triangle].winding > 0) shut_dead_end(&closer, triangle);
        }
        /* In rounds, so that pockets nest shallowly. */
        for (uint32_t i = 0; i < closer.waiting.count; i++) {
            closer.is_waiting[closer.waiting.items[i]] = false;
            close_bay_at(&closer, closer.waiting.items[i]);
        }
    }
    YM_RELEASE(net->memory, closer.waiting);
    ym_free(net->memory, closer.is_waiting, net->points.count * sizeof(bool));
}

/* Triangles as half-edges, and walks over them.
 *
 * Triangle t has the edges 4t, 4t + 1 and 4t + 2, with its inside to the left of each. The fourth
 * place is its owner's to use, and lets a shift and a mask stand in for a division by 3. */
#ifndef YM_TRIANGLES_H
#define YM_TRIANGLES_H

#include "base/memory.h"
#include "geometry/predicates.h"

typedef struct ym_half_edge {
    uint32_t vertex; /* where it starts */
    uint32_t twin;   /* the same edge in the next triangle, or YM_NONE */
} ym_half_edge;

typedef YM_ARRAY(ym_half_edge) ym_half_edges;

/* The bits of `twin` that hold an edge. The two above are its owner's. */
enum { YM_EDGE_BITS = (1 << 30) - 1 };

static inline uint32_t ym_edge_after(uint32_t edge) {
    static const uint32_t step[4] = {1, 1, 0U - 2, 0};
    return edge + step[edge & 3];
}

static inline uint32_t ym_edge_before(uint32_t edge) {
    static const uint32_t step[4] = {2, 0U - 1, 0U - 1, 0};
    return edge + step[edge & 3];
}

/* Adding 1.5 x 2^52 rounds a fraction away. */
static inline bool ym_is_on_lattice(yomp_vec2 point) {
    const double shift = 6755399441055744.0;
    return point.x + shift - shift == point.x && point.y + shift - shift == point.y;
}

/* ym_orientation(), without a call where the answer is plain. */
static inline int ym_side_of(yomp_vec2 a, yomp_vec2 b, yomp_vec2 c) {
    double first = (b.x - a.x) * (c.y - a.y);
    double second = (b.y - a.y) * (c.x - a.x);
    if (fabs(first - second) > 1e-15 * (fabs(first) + fabs(second))) return first > second ? 1 : -1;
    if ((a.x == b.x && a.x == c.x) || (a.y == b.y && a.y == c.y)) return 0;
    if (ym_same(c, a) || ym_same(c, b)) return 0;
    /* Products of whole numbers of this size are exact. */
    if (first == second && fabs(first) < 1e15 && ym_is_on_lattice(a) && ym_is_on_lattice(b) &&
        ym_is_on_lattice(c))
        return 0;
    return ym_orientation(a, b, c);
}

/* An edge of a triangle that holds `point`, which must be within the convex whole. */
static inline uint32_t ym_walk_triangles(const ym_half_edge *edges, const yomp_vec2 *points,
                                         uint32_t edge, yomp_vec2 point) {
    yomp_vec2 a = points[edges[edge].vertex];
    yomp_vec2 b = points[edges[ym_edge_after(edge)].vertex];
    if (ym_side_of(a, b, point) < 0) {
        yomp_vec2 swapped = a;
        a = b;
        b = swapped;
        edge = edges[edge].twin & YM_EDGE_BITS;
    }
    /* Where both ways on will do, a fixed choice could go round in circles. */
    for (uint32_t dice = 1;; dice = dice * 1664525U + 1013904223U) {
        yomp_vec2 c = points[edges[ym_edge_before(edge)].vertex];
        bool is_past_after = ym_side_of(b, c, point) < 0;
        bool is_past_before = ym_side_of(c, a, point) < 0;
        if (!is_past_after && !is_past_before) return edge;
        if (is_past_after && (!is_past_before || dice >> 31)) {
            edge = edges[ym_edge_after(edge)].twin & YM_EDGE_BITS;
            a = c;
        } else {
            edge = edges[ym_edge_before(edge)].twin & YM_EDGE_BITS;
            b = c;
        }
    }
}

#endif

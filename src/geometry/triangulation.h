/* A constrained Delaunay triangulation. Constraints may touch, overlap and cross.
 *
 * Which side of a line a point is on is decided exactly, and an edge is flipped only when rounding
 * cannot be the reason. So no triangle is ever flat or inside out. */
#ifndef YM_TRIANGULATION_H
#define YM_TRIANGULATION_H

#include "geometry/triangles.h"

/* Closed loops of constraints give each triangle a cover: the sum of those of the loops round it.
 */
typedef struct ym_cover {
    int32_t winding;
    uint32_t label; /* sums wrap round */
} ym_cover;

typedef YM_ARRAY(ym_cover) ym_covers;

typedef struct ym_constraint {
    uint32_t from, to;
    ym_cover cover; /* what its left has more than its right */
    bool is_wall;
} ym_constraint;

typedef YM_ARRAY(ym_constraint) ym_constraints;

/* Part of a constraint that is still to be made an edge. */
typedef struct ym_loose_edge {
    uint32_t from, to, mark;
} ym_loose_edge;

/* The first vertices are the corners of a frame, well clear of the rest. */
enum { YM_FRAME_CORNERS = 4 };

/* Start with zeros, then set `memory`, `tolerance` and `constraints`. */
typedef struct ym_triangulation {
    ym_memory *memory;
    /* Points this near become one, and a constraint bends to pass through a point this near. It may
     * be 0 only if no constraints cross. */
    double tolerance;
    ym_constraints constraints;
    uint64_t most_points; /* with those where constraints cross; 0 for no limit */

    ym_points points;
    ym_indices edge_from; /* by vertex: an edge that starts there */
    ym_half_edges edges;
    /* By edge: 0 if it is free; else 2 x (its constraint + 1), and 1 more if it runs against it. */
    ym_indices marks;

    ym_indices suspects; /* edges that may not be Delaunay */
    YM_ARRAY(ym_loose_edge) loose, crossed;
    uint64_t crossings; /* of edges that were in a constraint's way, so far */
} ym_triangulation;

/* `constraints` name these points by index. False if memory ran out, if they cross more often
 * than `most_points` allows, or if rounding made them cross anew without end, which no known input
 * does. */
bool ym_triangulate(ym_triangulation *net, const yomp_vec2 *points, uint32_t count);
void ym_triangulation_release(ym_triangulation *net);

/* Fills `covers` by triangle. */
bool ym_triangulation_cover(ym_triangulation *net, ym_covers *covers);

static inline bool ym_triangulation_has_wall(const ym_triangulation *net, uint32_t edge) {
    uint32_t mark = net->marks.items[edge];
    return mark != 0 && net->constraints.items[mark / 2 - 1].is_wall;
}

/* The steps of ym_triangulate(), in delaunay.c. */

/* Makes the frame and adds the points. `vertex_of` gets each one's vertex. */
bool ym_delaunay_begin(ym_triangulation *net, const yomp_vec2 *points, uint32_t count,
                       uint32_t *vertex_of);

/* Gives the vertex at `point`, or YM_NONE. A constraint that it lands on comes loose. */
uint32_t ym_delaunay_insert(ym_triangulation *net, yomp_vec2 point, uint32_t near_edge);

/* Swaps the diagonal of the two triangles at `edge`. Their six edges change places. */
void ym_delaunay_flip(ym_triangulation *net, uint32_t edge);

/* Lists the edges of the two triangles that a flip of `edge` has made. */
void ym_delaunay_suspect(ym_triangulation *net, uint32_t edge);

/* Flips until no suspect is left. */
void ym_delaunay_restore(ym_triangulation *net);

/* Frees an edge, and gives what held it. */
ym_loose_edge ym_delaunay_loosen(ym_triangulation *net, uint32_t edge);

/* Leaves a constraint loose, in two parts that meet at `via`. */
void ym_delaunay_divert(ym_triangulation *net, ym_loose_edge loose, uint32_t via);

#endif

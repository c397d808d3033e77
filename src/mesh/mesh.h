/* A mesh's insides: a triangulation of a frame, of which some triangles can be walked on. */
#ifndef YM_MESH_H
#define YM_MESH_H

#include "base/ids.h"
#include "geometry/cells.h"
#include "geometry/triangles.h"

#include <yomp/mesh.h>

/* Flags in a half-edge's `twin`. A dead end lies beyond an edge that is the only way into it. It is
 * a pocket if no obstacle stands free in it, and otherwise a wing. All but the pockets is the core.
 */
#define YM_WALL_EDGE 0x80000000U
#define YM_DEAD_END_EDGE 0x40000000U

/* Flags in a triangle's way out. */
#define YM_IN_POCKET 0x80000000U
#define YM_AT_ENTRANCE 0x40000000U /* of a wing */

/* In radians. A line this near to a tangent counts as one, so that rounding loses no path. */
#define YM_MESH_GRAZE 1e-6

enum { YM_MESH_LANDMARKS = 16 };

/* How a path may bend round a vertex. The ground there is a fan from `first` leftwards to `last`.
 */
typedef struct ym_mesh_turn {
    float out[2], back[2]; /* unit vectors from the vertex along those two edges */
    uint32_t first;        /* starts at the vertex; YM_NONE if the fan is under half a turn */
    uint32_t last;         /* ends there */
} ym_mesh_turn;

/* A point of the mesh, and a walkable triangle that holds it to within a hair. */
typedef struct ym_mesh_spot {
    yomp_vec2 point;
    uint32_t triangle;
} ym_mesh_spot;

typedef struct ym_mesh_island {
    uint32_t first, count; /* in `by_island` */
    double area;
} ym_mesh_island;

typedef struct ym_mesh_link {
    ym_mesh_spot ends[2];
    double cost;
    uint64_t user;
    bool two_way, enabled; /* a free slot is not enabled */
} ym_mesh_link;

/* For a vertex that is no corner, or whose island has no landmarks. */
#define YM_FAR_FROM_LANDMARKS 1e38F

typedef struct ym_landmark_row {
    float from[YM_MESH_LANDMARKS];
} ym_landmark_row;

struct yomp_mesh {
    ym_memory memory;
    double scale, radius;
    double tolerance; /* things this near touch */
    double hair;      /* a point this near to a triangle is in it */
    yomp_vec2 lean;   /* a point on a pinch belongs to the side that this step leads to */

    /* Where obstacles touch, each fan of ground has a vertex of its own. */
    ym_points points;
    /* A triangle's fourth place holds its island and its way out: see below. */
    ym_half_edges edges;
    YM_ARRAY(ym_mesh_turn) turns; /* two a vertex: within the core, then with its pockets */

    /* Polygons laid by hand are kept as they were cut, only to tell which one a point is in. */
    yomp_mesh *as_laid;
    ym_indices polygons; /* of that mesh, by triangle */

    YM_ARRAY(ym_mesh_island) islands;
    ym_indices by_island;   /* the walkable triangles */
    ym_numbers area_so_far; /* beside those: of the island, up to and with this triangle */
    ym_box bounds;          /* of the walkable triangles */

    ym_cells cells;
    ym_indices edge_near; /* by cell: where to start a walk */

    ym_ids link_ids;
    YM_ARRAY(ym_mesh_link) links; /* by slot */
    uint32_t link_count;

    /* By vertex, once prepared. Each island has landmarks of its own. */
    YM_ARRAY(ym_landmark_row) landmarks;
    ym_indices sight_gates; /* by edge: a search's gates, but with every wing open */
    double landmark_error;  /* the most that rounding adds to a difference of two distances */
    uint64_t sighting_work; /* to sweep all round a point, on average */
    uint64_t version;       /* counts what would spoil a search under way */
    uint64_t fingerprint;   /* of its triangles; 0 until a snapshot asks */
};

static inline uint32_t ym_mesh_triangle_count(const yomp_mesh *mesh) {
    return mesh->edges.count / 4;
}

/* YM_NONE if it cannot be walked on. */
static inline uint32_t ym_mesh_island_of(const yomp_mesh *mesh, uint32_t triangle) {
    return mesh->edges.items[4 * triangle + 3].vertex;
}

/* The next triangle towards the root of the dead ends, or YM_NONE from there. From within a wing,
 * it skips to the entrance. */
static inline uint32_t ym_mesh_way_out(const yomp_mesh *mesh, uint32_t triangle) {
    uint32_t way_out = mesh->edges.items[4 * triangle + 3].twin;
    return way_out == YM_NONE ? YM_NONE : way_out & YM_EDGE_BITS;
}

static inline bool ym_mesh_is_in_pocket(const yomp_mesh *mesh, uint32_t triangle) {
    return (mesh->edges.items[4 * triangle + 3].twin & ~(uint32_t)YM_EDGE_BITS) == YM_IN_POCKET;
}

static inline yomp_vec2 ym_mesh_start_of(const yomp_mesh *mesh, uint32_t edge) {
    return mesh->points.items[mesh->edges.items[edge].vertex];
}

static inline yomp_vec2 ym_mesh_end_of(const yomp_mesh *mesh, uint32_t edge) {
    return ym_mesh_start_of(mesh, ym_edge_after(edge));
}

static inline bool ym_mesh_is_wall(const yomp_mesh *mesh, uint32_t edge) {
    return (mesh->edges.items[edge].twin & YM_WALL_EDGE) != 0;
}

static inline uint32_t ym_mesh_twin(const yomp_mesh *mesh, uint32_t edge) {
    return mesh->edges.items[edge].twin & YM_EDGE_BITS;
}

static inline void ym_mesh_corners(const yomp_mesh *mesh, uint32_t triangle, yomp_vec2 corners[3]) {
    for (uint32_t i = 0; i < 3; i++)
        corners[i] = ym_mesh_start_of(mesh, 4 * triangle + i);
}

static inline yomp_vec2 ym_mesh_middle_of(const yomp_mesh *mesh, uint32_t triangle) {
    yomp_vec2 corners[3];
    ym_mesh_corners(mesh, triangle, corners);
    return ym_lerp(ym_lerp(corners[0], corners[1], 0.5), corners[2], 1.0 / 3);
}

/* A passage is a link taken one way: 2 x its slot, and 1 more if backward. */
static inline bool ym_mesh_passage_is_open(const yomp_mesh *mesh, uint32_t passage) {
    const ym_mesh_link *link = &mesh->links.items[passage / 2];
    return link->enabled && (link->two_way || passage % 2 == 0);
}

static inline ym_mesh_spot ym_mesh_entry(const yomp_mesh *mesh, uint32_t passage) {
    return mesh->links.items[passage / 2].ends[passage % 2];
}

static inline ym_mesh_spot ym_mesh_exit(const yomp_mesh *mesh, uint32_t passage) {
    return ym_mesh_entry(mesh, passage ^ 1);
}

/* The triangle, walkable or not, at the point of the mesh's bounds that is nearest to `point`. */
uint32_t ym_mesh_triangle_under(const yomp_mesh *mesh, yomp_vec2 point);

/* An empty mesh, or NULL. */
yomp_mesh *ym_mesh_open(const yomp_allocator *allocator, double scale);

/* Refuses a point that is not finite, or too far out for the tolerance to survive rounding. */
yomp_status ym_mesh_check_place(double scale, yomp_vec2 point, const char *name, yomp_error *error);

#endif

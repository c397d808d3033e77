/* Navigation meshes: the true shortest path at any angle, however the mesh is cut.
 *
 * A mesh is the ground that a body's centre may walk on, border included. A point where two
 * obstacles touch is closed. It is made once, for one body radius; only its links change later.
 *
 * A query holds a search's scratch and its answer, and never writes to the mesh. So each thread may
 * search with its own query, as long as nothing prepares the mesh or edits its links meanwhile.
 */
#ifndef YOMP_MESH_H
#define YOMP_MESH_H

#include "path.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct yomp_mesh yomp_mesh;
typedef struct yomp_mesh_query yomp_mesh_query;

/* Convex polygons in either winding, which may not overlap. They join wherever their sides run
 * together, whether or not they share vertices. All arrays are copied. */
typedef struct yomp_mesh_def {
    uint32_t struct_size;
    uint32_t vertex_count;
    const yomp_vec2 *vertices;
    const uint32_t *indices; /* into `vertices`, from 0: each polygon's corners in turn */
    const uint32_t *sizes;   /* each polygon's number of corners; NULL if all are triangles */
    const bool *walls; /* NULL, or for each index: the side from it to the next can't be crossed */
    uint32_t index_count, polygon_count;
    double scale; /* as a world's; default 1. Things within a millionth of it touch */
    yomp_allocator allocator;
} yomp_mesh_def;

YOMP_API void yomp_mesh_def_init(yomp_mesh_def *def, size_t struct_size);
static inline yomp_mesh_def yomp_default_mesh_def(void) {
    yomp_mesh_def def;
    yomp_mesh_def_init(&def, sizeof def);
    return def;
}

YOMP_API yomp_status yomp_mesh_create(const yomp_mesh_def *def, yomp_mesh **mesh,
                                      yomp_error *error);

/* How to generate a mesh. A gap under 2 radii never passes, and one of 2.05 always does. */
typedef struct yomp_mesh_build_def {
    uint32_t struct_size;
    double radius;            /* 0 for a point; default 0.3 x scale */
    yomp_allocator allocator; /* default: the world's, or the C library's */
} yomp_mesh_build_def;

YOMP_API void yomp_mesh_build_def_init(yomp_mesh_build_def *def, size_t struct_size,
                                       const yomp_world *world);
static inline yomp_mesh_build_def yomp_default_mesh_build_def(const yomp_world *world) {
    yomp_mesh_build_def def;
    yomp_mesh_build_def_init(&def, sizeof def, world);
    return def;
}

/* The world as it is now, less its solids and live breakables. Terrain is ignored. `def` may be
 * NULL for the defaults. */
YOMP_API yomp_status yomp_mesh_create_from_world(const yomp_world *world,
                                                 const yomp_mesh_build_def *def, yomp_mesh **mesh,
                                                 yomp_error *error);

/* A grid, less the tiles that `tiles` takes. Its kind, merge, hp, multiplier and shapes are not
 * used. Start it from yomp_default_tiles_def(NULL). With no `def`, the radius is 0.3 of a tile. */
YOMP_API yomp_status yomp_mesh_create_from_tiles(const yomp_tiles_def *tiles,
                                                 const yomp_mesh_build_def *def, yomp_mesh **mesh,
                                                 yomp_error *error);

/* NULL is ignored. Afterwards, the mesh's queries can only be destroyed. */
YOMP_API void yomp_mesh_destroy(yomp_mesh *mesh);

/* Measures distances from a few landmarks, which make long searches several times faster. It is
 * optional, stores no path, and changes no length. Its work is bounded by the mesh's size: where
 * each landmark is dear, there are fewer. */
YOMP_API yomp_status yomp_mesh_prepare(yomp_mesh *mesh, yomp_error *error);

typedef struct yomp_mesh_info {
    uint32_t struct_size;
    uint32_t triangle_count; /* walkable ones; polygons laid by hand are cut into triangles too */
    uint32_t island_count;   /* parts that only links can join */
    uint32_t link_count;
    yomp_vec2 origin, size; /* the box about all that is walkable */
    double area;
    double radius;
    uint64_t bytes;
    bool prepared;
    uint32_t reserved;
} yomp_mesh_info;

YOMP_API yomp_status yomp_mesh_get_info(const yomp_mesh *mesh, yomp_mesh_info *info,
                                        yomp_error *error);

/* The triangles, the walls and the links. */
YOMP_API yomp_status yomp_mesh_draw(const yomp_mesh *mesh, const yomp_draw *draw,
                                    yomp_error *error);

/* A way from one point to another that is not walked: a door, a ladder or a teleporter. */
typedef struct yomp_mesh_link_def {
    uint32_t struct_size;
    bool two_way;       /* default true */
    bool enabled;       /* default true */
    yomp_vec2 from, to; /* an end that is off the mesh moves to the nearest point on it */
    /* Taking it costs `cost` + `multiplier` x its length. The defaults, 0 and 1, suit a door.
     * A teleporter has a multiplier of 0. */
    double cost, multiplier;
    uint64_t user; /* the game's own value */
} yomp_mesh_link_def;

YOMP_API void yomp_mesh_link_def_init(yomp_mesh_link_def *def, size_t struct_size);
static inline yomp_mesh_link_def yomp_default_mesh_link_def(void) {
    yomp_mesh_link_def def;
    yomp_mesh_link_def_init(&def, sizeof def);
    return def;
}

/* `link` may be NULL. */
YOMP_API yomp_status yomp_mesh_add_link(yomp_mesh *mesh, const yomp_mesh_link_def *def,
                                        yomp_id *link, yomp_error *error);
YOMP_API yomp_status yomp_mesh_enable_link(yomp_mesh *mesh, yomp_id link, bool enabled,
                                           yomp_error *error);
YOMP_API yomp_status yomp_mesh_remove_link(yomp_mesh *mesh, yomp_id link, yomp_error *error);

/* `allocator` may be NULL for the mesh's. */
YOMP_API yomp_status yomp_mesh_query_create(const yomp_mesh *mesh, const yomp_allocator *allocator,
                                            yomp_mesh_query **query, yomp_error *error);
YOMP_API void yomp_mesh_query_destroy(yomp_mesh_query *query);

/* The shortest path. Of `def`, it uses from, to, to_size and partial: the radius is the mesh's own.
 * Finding none is an answer, not an error: see yomp_path_outcome(). */
YOMP_API yomp_status yomp_mesh_query_find(yomp_mesh_query *query, const yomp_path_def *def,
                                          const yomp_path **path, yomp_error *error);

/* The same search in slices: begin it, then resume it while the outcome is YOMP_PATH_SEARCHING. A
 * unit of work is about one triangle looked at. If links change between slices, it starts over. */
YOMP_API yomp_status yomp_mesh_query_begin(yomp_mesh_query *query, const yomp_path_def *def,
                                           yomp_error *error);
YOMP_API yomp_status yomp_mesh_query_resume(yomp_mesh_query *query, uint32_t budget,
                                            const yomp_path **path, yomp_error *error);

/* A link that a path takes. */
typedef struct yomp_mesh_hop {
    yomp_id link;
    uint64_t user; /* the link's */
    uint32_t leg;  /* it leads from the path's point `leg` to the next */
    bool backward; /* from the link's `to` to its `from` */
} yomp_mesh_hop;

/* The links of the query's latest path, in order. */
YOMP_API uint32_t yomp_mesh_query_hops(const yomp_mesh_query *query, yomp_mesh_hop *hops,
                                       uint32_t capacity, size_t stride);

/* A point of the mesh. The calls that give one leave the query's path and search as they were. */
typedef struct yomp_mesh_place {
    uint32_t struct_size;
    bool found; /* if not, the rest is 0 */
    yomp_vec2 point;
    uint32_t polygon; /* as laid by hand; in a generated mesh, the number of a triangle */
    uint32_t island;
} yomp_mesh_place;

/* Where a point is. It is not found if it is off the mesh. */
YOMP_API yomp_status yomp_mesh_query_locate(yomp_mesh_query *query, yomp_vec2 point,
                                            yomp_mesh_place *place, yomp_error *error);

/* The nearest point of the mesh. It is found unless the mesh is empty. */
YOMP_API yomp_status yomp_mesh_query_nearest(yomp_mesh_query *query, yomp_vec2 point,
                                             yomp_mesh_place *place, yomp_error *error);

/* A point that can be reached from `from`, by enabled links too, drawn evenly by area. The same
 * seed gives the same point. */
YOMP_API yomp_status yomp_mesh_query_random_point(yomp_mesh_query *query, yomp_vec2 from,
                                                  uint64_t seed, yomp_mesh_place *place,
                                                  yomp_error *error);

typedef struct yomp_mesh_ray {
    uint32_t struct_size;
    bool hit;
    yomp_vec2 point;  /* where it stops */
    yomp_vec2 normal; /* of the wall, into the mesh; 0, 0 with no hit, or from off the mesh */
    double share;     /* of the way that is clear, from 0 to 1 */
} yomp_mesh_ray;

/* Walks straight until a wall stops it. It may graze walls, and takes no link. From off the mesh,
 * it hits at once. */
YOMP_API yomp_status yomp_mesh_query_cast_ray(yomp_mesh_query *query, yomp_vec2 from, yomp_vec2 to,
                                              yomp_mesh_ray *ray, yomp_error *error);

#ifdef __cplusplus
}
#endif
#endif

/* The top-down world: a rectangle of the plane, walled at its edge, that holds shapes.
 * Shapes can be added, changed and removed at any time, at a cost that follows the edit. */
#ifndef YOMP_WORLD_H
#define YOMP_WORLD_H

#include "draw.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct yomp_world yomp_world;

/* What a path pays for a breakable, on top of its length. */
typedef int32_t yomp_pricing;
enum {
    YOMP_PRICING_DEPTH = 0, /* hp / 10 for each unit of length inside the rectangle */
    YOMP_PRICING_TIME = 1   /* hp / dps x speed, once for each rectangle that must fall */
};

typedef struct yomp_world_def {
    uint32_t struct_size;
    yomp_pricing pricing;
    yomp_vec2 origin; /* the corner with the least x and y; default 0, 0 */
    yomp_vec2 size;   /* must be set */
    /* The length of a tile, or of about two bodies side by side; default 1. Every default length,
     * speed and tolerance is a multiple of it. */
    double scale;
    double field_spacing;    /* length between a flow field's samples; 0 for half of `scale` */
    double field_hp_change;  /* share of its hp by which a breakable dates a field; default 0.2 */
    uint64_t field_memory;   /* bytes for flow fields; default 64 MiB */
    uint64_t roadmap_memory; /* bytes for the planners' cached graphs; default 40 MiB */
    yomp_allocator allocator;
} yomp_world_def;

YOMP_API void yomp_world_def_init(yomp_world_def *def, size_t struct_size);
static inline yomp_world_def yomp_default_world_def(double width, double height) {
    yomp_world_def def;
    yomp_world_def_init(&def, sizeof def);
    def.size.x = width;
    def.size.y = height;
    return def;
}

YOMP_API yomp_status yomp_world_create(const yomp_world_def *def, yomp_world **world,
                                       yomp_error *error);

/* NULL is ignored. The world's fields and crowds keep it alive until they are destroyed too.
 * Its queries do not: afterwards, they can only be destroyed. */
YOMP_API void yomp_world_destroy(yomp_world *world);

typedef struct yomp_world_info {
    uint32_t struct_size;
    yomp_pricing pricing;
    yomp_vec2 origin, size;
    double scale;
    double field_spacing;
    uint64_t shape_count;
    uint64_t cache_bytes; /* held by roadmaps and fields */
    uint64_t upkeep;      /* work spent so far on building and mending roadmaps */
} yomp_world_info;

YOMP_API yomp_status yomp_world_get_info(const yomp_world *world, yomp_world_info *info,
                                         yomp_error *error);

typedef int32_t yomp_shape_kind;
enum {
    YOMP_SHAPE_SOLID = 0,     /* blocks; may touch or overlap anything */
    YOMP_SHAPE_BREAKABLE = 1, /* a rectangle that blocks until its hp is 0 */
    YOMP_SHAPE_TERRAIN = 2    /* multiplies the cost of walking; the later added wins an overlap */
};

/* A shape is the simple polygon `points`, or without points, the rectangle `center` and `size`. */
typedef struct yomp_shape_def {
    uint32_t struct_size;
    yomp_shape_kind kind;
    yomp_vec2 center, size;
    const yomp_vec2 *points; /* in either winding; copied; not for a breakable */
    uint32_t point_count;
    double hp;         /* of a breakable; default 100 */
    double multiplier; /* of terrain, above 0; plain ground, and the default, is 1 */
    uint64_t user;     /* the game's own value */
} yomp_shape_def;

YOMP_API void yomp_shape_def_init(yomp_shape_def *def, size_t struct_size);
static inline yomp_shape_def yomp_default_shape_def(yomp_shape_kind kind) {
    yomp_shape_def def;
    yomp_shape_def_init(&def, sizeof def);
    def.kind = kind;
    return def;
}

/* `shape` may be NULL. */
YOMP_API yomp_status yomp_world_add_shape(yomp_world *world, const yomp_shape_def *def,
                                          yomp_id *shape, yomp_error *error);

/* Replaces all of a shape but its id and its rank among overlapping terrain. */
YOMP_API yomp_status yomp_world_change_shape(yomp_world *world, yomp_id shape,
                                             const yomp_shape_def *def, yomp_error *error);

YOMP_API yomp_status yomp_world_remove_shape(yomp_world *world, yomp_id shape, yomp_error *error);

/* Damages or repairs a breakable. At 0 it neither costs nor blocks, but keeps its id. */
YOMP_API yomp_status yomp_world_set_hp(yomp_world *world, yomp_id shape, double hp,
                                       yomp_error *error);

/* Reads a shape as a def that yomp_world_change_shape() takes back. For a polygon, `center` and
 * `size` are its bounds, and `points` lasts until the shape is changed or removed. */
YOMP_API yomp_status yomp_world_get_shape(const yomp_world *world, yomp_id shape,
                                          yomp_shape_def *def, yomp_error *error);

/* The shapes whose bounds overlap or touch `bounds`, each once; with NULL, all. `kinds` has the bit
 * 1 << kind for each kind wanted. A fallen breakable is left out. */
YOMP_API uint32_t yomp_world_shapes(const yomp_world *world, const yomp_bounds *bounds,
                                    uint32_t kinds, yomp_id *shapes, uint32_t capacity,
                                    size_t stride);

/* Shapes of one kind, from the game's own tile array. */
typedef struct yomp_tiles_def {
    uint32_t struct_size;
    yomp_shape_kind kind;
    const void *tiles; /* unsigned integers, row after row */
    uint32_t columns, rows;
    uint32_t tile_bytes; /* 1 (the default), 2 or 4 */
    uint32_t row_stride; /* bytes from one row to the next; 0 if they are packed */
    uint32_t value;      /* the tiles to take; 0 (the default) takes all that are not 0 */
    /* Joins neighbours into large rectangles, which plan faster; default true. Turn it off to edit
     * single tiles later. Breakables are never joined. */
    bool merge;
    yomp_vec2 origin;    /* the outer corner of the first tile; default: the world's origin */
    yomp_vec2 tile_size; /* default: the world's scale. With a negative y, rows run to lesser y */
    double hp, multiplier;
    yomp_id *shapes; /* NULL, or columns x rows ids to fill: each tile's shape, or 0 */
} yomp_tiles_def;

YOMP_API void yomp_tiles_def_init(yomp_tiles_def *def, size_t struct_size, const yomp_world *world);
static inline yomp_tiles_def yomp_default_tiles_def(const yomp_world *world) {
    yomp_tiles_def def;
    yomp_tiles_def_init(&def, sizeof def, world);
    return def;
}

YOMP_API yomp_status yomp_world_add_tiles(yomp_world *world, const yomp_tiles_def *def,
                                          yomp_error *error);

/* Terrain, then solids, then live breakables, darker for more hp. */
YOMP_API yomp_status yomp_world_draw(const yomp_world *world, const yomp_draw *draw,
                                     yomp_error *error);

#ifdef __cplusplus
}
#endif
#endif

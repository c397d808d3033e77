/* An atlas is the graph of where one body can go on a course, baked by stepping that body.
 * Characters with the same body share one, whatever they are immune to. */
#ifndef YOMP_ATLAS_H
#define YOMP_ATLAS_H

#include "body.h"
#include "graph.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct yomp_atlas yomp_atlas;

enum { YOMP_EDGE_KINDS = 6 };

typedef struct yomp_atlas_def {
    uint32_t struct_size;
    yomp_terrain_mode terrain; /* default YOMP_TERRAIN_COMPLEX */
    /* One of these two, or neither for the default body. Both structs are copied. */
    const yomp_body_def *body;
    const yomp_physics *physics;
    /* By kind of edge: cost for each unit of length, 1.2; and on top, 0 to 5 at a scale of 32. */
    double rates[YOMP_EDGE_KINDS], surcharges[YOMP_EDGE_KINDS];
    /* A bake steps the body at most `steps` + `steps_per_node` x nodes times, and one trial more.
     * The defaults are 6,000,000 and 10,000. */
    uint32_t steps, steps_per_node;
    /* Where characters begin; copied. If any are given, the costly search for hard moves is made
     * only from what can be reached from them. */
    const yomp_vec2 *starts;
    uint32_t start_count;
    /* The bits of harm that any character is ever spared; default all. Ways through other lava and
     * hazards are not baked, even if the game switches those off. */
    uint32_t immunities;
    yomp_allocator allocator;
} yomp_atlas_def;

YOMP_API void yomp_atlas_def_init(yomp_atlas_def *def, size_t struct_size,
                                  const yomp_course *course);
static inline yomp_atlas_def yomp_default_atlas_def(const yomp_course *course) {
    yomp_atlas_def def;
    yomp_atlas_def_init(&def, sizeof def, course);
    return def;
}

/* Bakes. `def` may be NULL for the defaults. */
YOMP_API yomp_status yomp_atlas_create(const yomp_course *course, const yomp_atlas_def *def,
                                       yomp_atlas **atlas, yomp_error *error);

/* Gives the bake as bytes that every platform and later release can load, and their number in
 * `size`. Pass NULL for `bytes` to count. Otherwise too small a `capacity` is an error. It steps a
 * game's own physics. Fails with YOMP_ERROR_STATE if the course was edited since the last bake. */
YOMP_API yomp_status yomp_atlas_save(const yomp_atlas *atlas, void *bytes, size_t capacity,
                                     size_t *size, yomp_error *error);

/* As yomp_atlas_create(), but takes the bake from such bytes. Fails with YOMP_ERROR_FORMAT if they
 * are damaged or newer than this release, or were baked for another course, other physics, or
 * another `terrain`, `starts` or `immunities`. The rest of `def` may differ. A game's own physics
 * must have the same `identity` and figures, and take recorded keys to the same places. */
YOMP_API yomp_status yomp_atlas_load(const yomp_course *course, const yomp_atlas_def *def,
                                     const void *bytes, size_t size, yomp_atlas **atlas,
                                     yomp_error *error);

/* NULL is ignored. Afterwards, its crews can only be destroyed. */
YOMP_API void yomp_atlas_destroy(yomp_atlas *atlas);

/* Bakes again near the course's edits since the last bake; with none, it does nothing.
 * Otherwise nodes and edges get new numbers, and the old graph is gone. Crews follow. */
YOMP_API yomp_status yomp_atlas_update(yomp_atlas *atlas, yomp_error *error);

typedef struct yomp_atlas_info {
    uint32_t struct_size;
    yomp_terrain_mode terrain;
    uint32_t node_count, edge_count;
    uint32_t floor_count;
    bool exhausted; /* the last bake ran out of steps, so edges may be missing */
    uint8_t reserved[3];
    uint64_t revision; /* of the course, when it was last baked */
    uint64_t identity; /* of the physics */
    uint64_t steps;    /* that the last bake took */
    uint64_t bytes;
} yomp_atlas_info;

YOMP_API yomp_status yomp_atlas_get_info(const yomp_atlas *atlas, yomp_atlas_info *info,
                                         yomp_error *error);

/* For searches under any supposed conditions. Its nodes and edges have the numbers used here. */
YOMP_API const yomp_graph *yomp_atlas_graph(const yomp_atlas *atlas);

/* A condition of that graph asks that a mechanism be at one end of its progress. At the far end a
 * door is open, a mover is or will be away from home, a crumbling piece is gone, and lava or a
 * hazard cannot hurt. At the near end a door is shut, a mover is or will be at home, and a
 * crumbling piece is there. So `condition / 2` is the mechanism, and `condition % 2` the end. */
static inline uint32_t yomp_condition(uint32_t mechanism, bool far_end) {
    return 2 * mechanism + (far_end ? 1 : 0);
}

/* Those of the graph's conditions that hold for a character with these bits of immunity, or that
 * will come to by waiting: a door is opening, a mover runs by itself, a piece will come back. */
YOMP_API uint32_t yomp_atlas_holding(const yomp_atlas *atlas, uint32_t immune,
                                     const yomp_mechanism *mechanisms, uint32_t mechanism_count,
                                     uint32_t *conditions, uint32_t capacity, size_t stride);

typedef int32_t yomp_node_kind;
enum {
    YOMP_NODE_SURFACE = 0,   /* `piece` is 0, or the crumbling piece or door that it lies on */
    YOMP_NODE_PLATE = 1,     /* a body anywhere on it presses the plate */
    YOMP_NODE_DOOR_SIDE = 2, /* next to a door, and clear of it */
    YOMP_NODE_DOORWAY = 3,   /* in a door; an edge into it needs the door open */
    YOMP_NODE_LADDER = 4,    /* at a ladder's foot or top, or on it */
    YOMP_NODE_DOCK = 5,      /* on a mover, at `progress` along its track */
    YOMP_NODE_GOAL = 6
};

typedef struct yomp_atlas_node {
    yomp_node_kind kind;
    /* The nodes of one floor are joined by walking both ways, with no condition between them. */
    uint32_t floor;
    yomp_id piece;
    yomp_vec2 position;
    yomp_bounds extent; /* of where the middle of the feet can be */
    double progress;
    bool restful;  /* any character can stay: it does not crumble, burn, move or shut */
    bool airborne; /* a plate or goal that is touched in passing */
    uint8_t reserved[6];
} yomp_atlas_node;

typedef struct yomp_atlas_edge {
    uint32_t from, to;
    yomp_edge_kind kind;
    uint32_t frames; /* about how many steps it takes from node to node, without waiting */
    double length;   /* that the feet travel from node to node */
    double cost;
    yomp_vec2 take_off, landing;
    bool proved; /* by stepping the body through it */
    uint8_t reserved[7];
} yomp_atlas_edge;

YOMP_API uint32_t yomp_atlas_nodes(const yomp_atlas *atlas, yomp_atlas_node *nodes,
                                   uint32_t capacity, size_t stride);
YOMP_API uint32_t yomp_atlas_edges(const yomp_atlas *atlas, yomp_atlas_edge *edges,
                                   uint32_t capacity, size_t stride);

/* The mechanisms that a body sets off on an edge, where it ends too: plates that it presses, goals
 * that it enters and crumbling pieces that it stands on. */
YOMP_API uint32_t yomp_atlas_edge_touches(const yomp_atlas *atlas, uint32_t edge,
                                          uint32_t *mechanisms, uint32_t capacity, size_t stride);

/* The nodes on which a body is in or on a piece: it presses the plate, is in the goal, rides the
 * mover or stands on the solid. */
YOMP_API uint32_t yomp_atlas_nodes_at(const yomp_atlas *atlas, yomp_id piece, uint32_t *nodes,
                                      uint32_t capacity, size_t stride);

/* The node that a body's feet are on, or YOMP_NO_INDEX, as in the air. On a mover it is the nearest
 * dock. */
YOMP_API uint32_t yomp_atlas_locate(const yomp_atlas *atlas, const yomp_motion *motion,
                                    const yomp_mechanism *mechanisms, uint32_t mechanism_count);

/* The node that stands for a point: the one at it or under it, or else the nearest. */
YOMP_API uint32_t yomp_atlas_nearest(const yomp_atlas *atlas, yomp_vec2 point);

/* Where the feet go on an edge. It steps the body. It gives 0 if memory or the physics fails. */
YOMP_API uint32_t yomp_atlas_arc(const yomp_atlas *atlas, uint32_t edge, yomp_vec2 *points,
                                 uint32_t capacity, size_t stride);

/* Nodes, and edges as arcs. Given a node `from`, what cannot be reached from it even with every
 * condition holding is drawn in red. */
YOMP_API yomp_status yomp_atlas_draw(const yomp_atlas *atlas, uint32_t from, const yomp_draw *draw,
                                     yomp_error *error);

#ifdef __cplusplus
}
#endif
#endif

/* Top-down units that plan, follow, avoid each other and break what is in their way.
 * Add units, give them targets, step, and read positions and events. */
#ifndef YOMP_CROWD_H
#define YOMP_CROWD_H

#include "path.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct yomp_crowd yomp_crowd;

/* The instructions that a step uses. All give the same bits. */
typedef int32_t yomp_vectors;
enum {
    YOMP_VECTORS_BEST = 0, /* the widest that this processor has */
    YOMP_VECTORS_NONE = 1,
    YOMP_VECTORS_SSE2 = 2,
    YOMP_VECTORS_AVX2 = 3,
    YOMP_VECTORS_NEON = 4
};

/* Whether this build can use them on this processor. */
YOMP_API bool yomp_has_vectors(yomp_vectors vectors);

typedef struct yomp_crowd_def {
    uint32_t struct_size;
    uint32_t field_group;   /* like units with one target share a field from this many; default 5 */
    uint32_t search_budget; /* A* work in a step; default 100,000 */
    uint32_t field_budget;  /* field samples in a step; default 60,000 */
    yomp_vectors vectors;   /* default YOMP_VECTORS_BEST */
    /* Attacks take dps x dt from their breakable; default true. Turn it off to deal the damage with
     * yomp_world_set_hp(). */
    bool deal_damage;
    /* Seconds without getting nearer after which a unit is reported stuck; default 10. Time spent
     * waiting for its turn counts a sixth. */
    double patience;
    /* Called twice in a step. If the first call fails, so does the step. By the second, units are
     * walking, so what that one leaves undone is done on the calling thread. */
    yomp_parallel_for parallel_for;
    yomp_allocator allocator; /* default: the world's */
} yomp_crowd_def;

YOMP_API void yomp_crowd_def_init(yomp_crowd_def *def, size_t struct_size);
static inline yomp_crowd_def yomp_default_crowd_def(void) {
    yomp_crowd_def def;
    yomp_crowd_def_init(&def, sizeof def);
    return def;
}

/* `def` may be NULL for the defaults. */
YOMP_API yomp_status yomp_crowd_create(yomp_world *world, const yomp_crowd_def *def,
                                       yomp_crowd **crowd, yomp_error *error);
YOMP_API void yomp_crowd_destroy(yomp_crowd *crowd);

typedef struct yomp_unit_def {
    uint32_t struct_size;
    bool flying;   /* passes over shapes, and avoids only other fliers */
    bool partial;  /* as in yomp_path_def */
    bool external; /* the game moves it: read `velocity`, and report back with yomp_crowd_place() */
    yomp_vec2 position;
    double radius; /* default 0.3 x scale. Each radius needs its own roadmap, so use few */
    double speed;  /* length a second; default 3 x scale */
    double range;  /* of attack, from its centre; default 1.5 x scale. Touching is always enough */
    double dps;    /* hp a second; default 20. With 0, breakables are solids */
    uint64_t user; /* the game's own value */
} yomp_unit_def;

YOMP_API void yomp_unit_def_init(yomp_unit_def *def, size_t struct_size, const yomp_world *world);
static inline yomp_unit_def yomp_default_unit_def(const yomp_world *world) {
    yomp_unit_def def;
    yomp_unit_def_init(&def, sizeof def, world);
    return def;
}

/* A unit added where it does not fit stands at the nearest free point. `unit` may be NULL. */
YOMP_API yomp_status yomp_crowd_add_unit(yomp_crowd *crowd, const yomp_unit_def *def, yomp_id *unit,
                                         yomp_error *error);
YOMP_API yomp_status yomp_crowd_remove_unit(yomp_crowd *crowd, yomp_id unit, yomp_error *error);

/* Sends a unit to a point, where its group gathers. Repeating an order changes nothing. To chase,
 * send it again each step: it keeps its path or field while the point has moved little. */
YOMP_API yomp_status yomp_crowd_send(yomp_crowd *crowd, yomp_id unit, yomp_vec2 to,
                                     yomp_error *error);

/* Sends a unit to a rectangle. It arrives when its centre is inside. */
YOMP_API yomp_status yomp_crowd_send_to_area(yomp_crowd *crowd, yomp_id unit, yomp_vec2 center,
                                             yomp_vec2 size, yomp_error *error);

/* Sends a unit along any planner's path, or the game's own points. Both are copied. It breaks what
 * lies on the line, and if the line is blocked, plans its own way to the last point. */
YOMP_API yomp_status yomp_crowd_follow_path(yomp_crowd *crowd, yomp_id unit, const yomp_path *path,
                                            yomp_error *error);
YOMP_API yomp_status yomp_crowd_follow_points(yomp_crowd *crowd, yomp_id unit,
                                              const yomp_vec2 *points, uint32_t count,
                                              yomp_error *error);

/* Drops a unit's order. It stands idle, and makes way for others. */
YOMP_API yomp_status yomp_crowd_halt(yomp_crowd *crowd, yomp_id unit, yomp_error *error);

/* Shoves a unit by `offset` over the next steps, as fast as it may move, and never into a wall. */
YOMP_API yomp_status yomp_crowd_push(yomp_crowd *crowd, yomp_id unit, yomp_vec2 offset,
                                     yomp_error *error);

/* Puts a unit somewhere at once: a teleport, or where the game's physics has moved it. */
YOMP_API yomp_status yomp_crowd_place(yomp_crowd *crowd, yomp_id unit, yomp_vec2 position,
                                      yomp_error *error);

YOMP_API yomp_status yomp_crowd_set_speed(yomp_crowd *crowd, yomp_id unit, double speed,
                                          yomp_error *error);

/* Plans within the budgets, attacks, and moves every unit by `dt` seconds. If it fails, no unit has
 * walked and nothing is damaged, though one under a new shape may have been displaced. It may be
 * tried again, but a plan that was being made in slices can then be ready a few steps later. */
YOMP_API yomp_status yomp_crowd_step(yomp_crowd *crowd, double dt, yomp_error *error);

typedef int32_t yomp_unit_state;
enum {
    YOMP_UNIT_IDLE = 0,        /* has no order, or no way to its target */
    YOMP_UNIT_MOVING = 1,      /* also while it waits for its path */
    YOMP_UNIT_APPROACHING = 2, /* a breakable that it must break */
    YOMP_UNIT_ATTACKING = 3,
    YOMP_UNIT_ARRIVED = 4
};

/* "idle", "moving", "approaching", "attacking" or "arrived". */
YOMP_API const char *yomp_unit_state_name(yomp_unit_state state);

typedef struct yomp_unit_info {
    uint32_t struct_size;
    yomp_unit_state state;
    yomp_id unit;
    uint64_t user;
    yomp_vec2 position;
    yomp_vec2 velocity; /* in the last step; for an external unit, the one that it wants */
    double radius, speed;
    double remaining_cost; /* to its target; 0 with none, and the straight distance until planned */
    yomp_id breaking;      /* the breakable that it approaches or attacks, or 0 */
    bool on_field;         /* it follows a flow field, not a path of its own */
    bool waiting;          /* for its path or field */
    bool stuck;            /* from YOMP_CROWD_STUCK until it gets nearer, or has a new order */
    uint8_t reserved[5];
} yomp_unit_info;

YOMP_API yomp_status yomp_crowd_get_unit(const yomp_crowd *crowd, yomp_id unit,
                                         yomp_unit_info *info, yomp_error *error);

/* All units' ids and positions, in the same order. Adding or removing a unit changes the order. */
YOMP_API uint32_t yomp_crowd_units(const yomp_crowd *crowd, yomp_id *units, uint32_t capacity,
                                   size_t stride);
YOMP_API uint32_t yomp_crowd_positions(const yomp_crowd *crowd, yomp_vec2 *positions,
                                       uint32_t capacity, size_t stride);

/* The units whose centres are within `radius` of `center`. `count` gets how many there are. */
YOMP_API yomp_status yomp_crowd_units_near(const yomp_crowd *crowd, yomp_vec2 center, double radius,
                                           yomp_id *units, uint32_t capacity, size_t stride,
                                           uint32_t *count, yomp_error *error);

typedef int32_t yomp_crowd_event_kind;
enum {
    YOMP_CROWD_PATH_READY = 0,    /* `unit` has a new path, or has joined a field */
    YOMP_CROWD_FAILED = 1,        /* `unit` has no way. It tries again when a shape goes */
    YOMP_CROWD_ATTACK_BEGUN = 2,  /* by `unit`, on `shape` */
    YOMP_CROWD_DESTROYED = 3,     /* `shape`, by a blow of `unit` */
    YOMP_CROWD_FIELD_REBUILT = 4, /* the field to `position` was built, or built again */
    YOMP_CROWD_ARRIVED = 5,       /* `unit`, once for each order */
    YOMP_CROWD_DISPLACED = 6,     /* `unit` was under a new shape, and now stands at `position` */
    YOMP_CROWD_STUCK = 7          /* `unit` has run out of patience, for `reason`. It tries on */
};

typedef struct yomp_crowd_event {
    yomp_crowd_event_kind kind;
    yomp_outcome outcome; /* of the path, for PATH_READY and FAILED */
    yomp_id unit, shape;  /* 0 where they do not apply */
    uint64_t unit_user, shape_user;
    yomp_vec2 position; /* the unit's, or the field's goal */
    const char *reason; /* as in yomp_path_info, or why it is stuck */
} yomp_crowd_event;

/* What happened in the last step. */
YOMP_API uint32_t yomp_crowd_events(const yomp_crowd *crowd, yomp_crowd_event *events,
                                    uint32_t capacity, size_t stride);

/* Each unit, coloured by its state, and what remains of its path. */
YOMP_API yomp_status yomp_crowd_draw(const yomp_crowd *crowd, const yomp_draw *draw,
                                     yomp_error *error);

/* The flow field that a unit follows, if it follows one. */
YOMP_API yomp_status yomp_crowd_draw_field(const yomp_crowd *crowd, yomp_id unit,
                                           const yomp_draw *draw, yomp_error *error);

#ifdef __cplusplus
}
#endif
#endif

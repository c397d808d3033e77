/* An arena holds actors: whoever can be seen and hit. An actor with a brain is an agent. Each step,
 * agents sense, decide and give orders to a driver, and then blows land. The arena moves nobody.
 *
 * Step it once a frame, after the bodies have moved. Callbacks may make any call on the arena but
 * to add, remove, halt, trace, step or destroy.
 */
#ifndef YOMP_ARENA_H
#define YOMP_ARENA_H

#include "brain.h"
#include "draw.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t yomp_progress;
enum { YOMP_PROGRESS_UNDER_WAY = 0, YOMP_PROGRESS_THERE = 1, YOMP_PROGRESS_NO_WAY = 2 };

/* A driver's report on a body. It starts as the last report, with no facing. */
typedef struct yomp_whereabouts {
    uint32_t struct_size;
    yomp_progress progress; /* of its last order */
    yomp_vec2 position;
    yomp_vec2 facing;  /* of any length; 0, 0 to keep it */
    bool invulnerable; /* in this step, as while it teleports; starts false */
    uint8_t reserved[7];
} yomp_whereabouts;

/* How agents get about: harness.h has one for crowds and one for pilots. It is called only for
 * actors with a `body`. Without `locate`, report with yomp_arena_place(): an agent is then there
 * once its shape covers the point. */
typedef struct yomp_driver {
    yomp_status (*go)(void *context, uint64_t body, yomp_vec2 to);
    yomp_status (*stop)(void *context, uint64_t body);
    yomp_status (*locate)(void *context, uint64_t body, yomp_whereabouts *report);
    /* The rest are for bodies with habits of their own, and may be NULL. */
    /* Follows a `go` by `chase` or `flee`: any quicker way there, such as a teleport, is welcome.
     */
    yomp_status (*hurry)(void *context, uint64_t body, yomp_vec2 to);
    /* Lets it roam until the next `stop`. `wanders` starts false, for one that does not. */
    yomp_status (*wander)(void *context, uint64_t body, bool *wanders);
    yomp_status (*struck)(void *context, uint64_t body); /* a blow has hit it */
    /* Where `flee` should take it, going about `distance` at most. `to` starts as where it is. */
    yomp_status (*refuge)(void *context, uint64_t body, yomp_vec2 threat, double distance,
                          yomp_vec2 *to);
    void *context;
} yomp_driver;

/* What hides one point from another: an engine's ray cast, or one from harness.h. A pair is always
 * asked in the same order, so sight is the same both ways even if the ray cast is not. */
typedef struct yomp_sight {
    yomp_status (*is_blocked)(void *context, yomp_vec2 a, yomp_vec2 b, bool *blocked);
    void *context;
} yomp_sight;

typedef struct yomp_arena_def {
    uint32_t struct_size;
    uint32_t interval; /* agents think every Nth step, spread evenly; default 1 */
    /* Work in a step, after which the other agents wait their turn. A unit is a turn, a leaf or
     * decorator ticked, or a ray cast. One agent always thinks. Default YOMP_UNLIMITED. */
    uint32_t budget;
    uint32_t far_slowdown; /* the most that distance multiplies `interval` by; default 8 */
    double far_distance;   /* each such length from the focus adds one; default 20 x scale */
    double cell_size;      /* of the spatial hash; default 4 x scale */
    uint64_t seed;
    bool deal_damage; /* hits lower health; default true */
    uint8_t reserved[7];
    yomp_driver driver;
    yomp_sight sight; /* by default nothing blocks it */
    yomp_allocator allocator;
} yomp_arena_def;

/* `scale` is the length of a tile, or of about a character. */
YOMP_API void yomp_arena_def_init(yomp_arena_def *def, size_t struct_size, double scale);
static inline yomp_arena_def yomp_default_arena_def(double scale) {
    yomp_arena_def def;
    yomp_arena_def_init(&def, sizeof def, scale);
    return def;
}

YOMP_API yomp_status yomp_arena_create(const yomp_arena_def *def, yomp_arena **arena,
                                       yomp_error *error);

/* Running actions get their exits. The driver is not called, so it may be gone already. */
YOMP_API void yomp_arena_destroy(yomp_arena *arena);

#define YOMP_OTHER_FACTIONS UINT32_MAX

typedef struct yomp_actor_def {
    uint32_t struct_size;
    uint32_t faction;   /* blows spare their own faction */
    yomp_vec2 position; /* also an agent's post, which it returns to if it has no patrol */
    yomp_vec2 facing;   /* default 1, 0 */
    /* Its shape is a rectangle of `size`, grown all round by `radius`. Its centre, which is also
     * its eye, lies `offset` from its position. Defaults: a disc of 0.3 x scale, no offset. */
    yomp_vec2 size, offset;
    double radius;
    double health; /* default 100 */
    uint64_t body; /* what the driver calls it, such as a unit's or a pilot's id; or 0 */
    uint64_t user; /* the game's own value */

    /* The rest is for agents. */
    const yomp_brain *brain; /* must last as long as the agent */
    uint32_t hunts;          /* a faction; default YOMP_OTHER_FACTIONS */
    uint32_t group;          /* whose blackboard it shares; default 0 */
    double sight;            /* to a target's centre; default 8 x scale. With 0 it is blind */
    double cone;             /* degrees from edge to edge; default 120 */
    double memory;           /* seconds until a lost target is forgotten; default 8 */
    double range;            /* of attack, from its centre to a shape; default 1.5 x scale */
    double damage;           /* default 10 */
    double cooldown;         /* seconds between attacks; default 1 */
    double flee_below;       /* health; default 25 */
    /* Hysteresis: once within sight or range, or hurt, it stays so until the figure is passed by
     * this share. Default 0.2. */
    double margin;
    const yomp_vec2 *patrol; /* copied */
    uint32_t patrol_count;
    bool patrol_loops; /* else it goes back and forth; default false */
    uint8_t reserved[3];
} yomp_actor_def;

YOMP_API void yomp_actor_def_init(yomp_actor_def *def, size_t struct_size, double scale);
static inline yomp_actor_def yomp_default_actor_def(double scale) {
    yomp_actor_def def;
    yomp_actor_def_init(&def, sizeof def, scale);
    return def;
}

/* `actor` may be NULL. */
YOMP_API yomp_status yomp_arena_add_actor(yomp_arena *arena, const yomp_actor_def *def,
                                          yomp_id *actor, yomp_error *error);

/* These two give running actions their exits, and take effect even if one fails. A halted agent
 * starts from the top at its next turn. */
YOMP_API yomp_status yomp_arena_remove_actor(yomp_arena *arena, yomp_id actor, yomp_error *error);
YOMP_API yomp_status yomp_arena_halt(yomp_arena *arena, yomp_id agent, yomp_error *error);

/* Reports where an actor is, if the driver does not. A `facing` of 0, 0 keeps the old one. */
YOMP_API yomp_status yomp_arena_place(yomp_arena *arena, yomp_id actor, yomp_vec2 position,
                                      yomp_vec2 facing, yomp_error *error);

/* At 0 an actor is dead: it does not think, and is neither hunted nor hit. */
YOMP_API yomp_status yomp_arena_set_health(yomp_arena *arena, yomp_id actor, double health,
                                           yomp_error *error);

/* Makes an actor invulnerable for `seconds` from now, in place of any time that it had left. */
YOMP_API yomp_status yomp_arena_protect(yomp_arena *arena, yomp_id actor, double seconds,
                                        yomp_error *error);

/* Gives an agent a last known position, as from a noise. One that sees its target ignores it. */
YOMP_API yomp_status yomp_arena_alert(yomp_arena *arena, yomp_id agent, yomp_vec2 position,
                                      yomp_error *error);

/* Where the players or cameras are. Agents far from them all think less often. With none, all are
 * near. The points are copied. */
YOMP_API yomp_status yomp_arena_set_focus(yomp_arena *arena, const yomp_vec2 *points,
                                          uint32_t count, yomp_error *error);

/* If a callback fails or memory runs out, the step still runs to its end, and returns the first
 * such error. Without memory, a blow or an event may have been dropped. */
YOMP_API yomp_status yomp_arena_step(yomp_arena *arena, double dt, yomp_error *error);

/* A hitbox for one step. Repeat it for as long as a swing lasts. */
typedef struct yomp_blow {
    uint32_t struct_size;
    uint32_t weapon;  /* the game's number for it */
    yomp_id attacker; /* or 0, as for a trap, which spares no faction */
    yomp_id only;     /* if not 0, it can hit this actor alone, of whatever faction */
    yomp_vec2 center; /* from the attacker's centre; without one, in the world */
    yomp_vec2 size;   /* of a rectangle, which `radius` grows all round */
    double radius;
    double damage;
    double interval; /* seconds before this attacker's weapon can hit the same actor again */
} yomp_blow;

/* Start `blow` with YOMP_INIT. It lands at the end of this or the coming step, on those who overlap
 * it then, after every agent has had its turn. */
YOMP_API yomp_status yomp_arena_strike(yomp_arena *arena, const yomp_blow *blow, yomp_error *error);

/* Whether `to` is within the sight and cone of `from`, and not hidden. */
YOMP_API yomp_status yomp_arena_sees(const yomp_arena *arena, yomp_id from, yomp_id to, bool *sees,
                                     yomp_error *error);

/* The actors whose positions are within `radius` of `center`. `count` gets how many there are.
 * Inside a step, it may miss one that has been placed there during the same step. */
YOMP_API yomp_status yomp_arena_actors_near(yomp_arena *arena, yomp_vec2 center, double radius,
                                            yomp_id *actors, uint32_t capacity, size_t stride,
                                            uint32_t *count, yomp_error *error);

/* An agent's blackboard, by the names of its brain's `var` lines. A name that starts with "group."
 * is on its group's board instead, needs no such line, and is 0 until it is set. Values are
 * numbers, which also hold ids exactly. */
YOMP_API yomp_status yomp_arena_read(const yomp_arena *arena, yomp_id agent, const char *name,
                                     double *value, yomp_error *error);
YOMP_API yomp_status yomp_arena_write(yomp_arena *arena, yomp_id agent, const char *name,
                                      double value, yomp_error *error);

typedef struct yomp_actor_info {
    uint32_t struct_size;
    uint32_t faction;
    uint64_t body, user;
    yomp_vec2 position, facing;
    double health;
    /* Its machine's state, or else its running action, or "". It lasts as long as the brain. */
    const char *state;
    yomp_id target;       /* that it sees or remembers, or 0 */
    yomp_vec2 last_known; /* if it remembers */
    bool sees_target, remembers_target, in_range, hurt, invulnerable;
    uint8_t reserved[3];
} yomp_actor_info;

YOMP_API yomp_status yomp_arena_get_actor(const yomp_arena *arena, yomp_id actor,
                                          yomp_actor_info *info, yomp_error *error);
YOMP_API uint32_t yomp_arena_actors(const yomp_arena *arena, yomp_id *actors, uint32_t capacity,
                                    size_t stride);

typedef int32_t yomp_arena_event_kind;
enum {
    YOMP_ARENA_SPOTTED = 0,  /* `actor` has come to see `other` */
    YOMP_ARENA_ATTACKED = 1, /* `actor` swung at `other`, by the leaf `attack` */
    YOMP_ARENA_HIT = 2,      /* `actor`, or a trap if 0, hit `other` */
    YOMP_ARENA_KILLED = 3    /* and that hit took the last of its health */
};

typedef struct yomp_arena_event {
    yomp_arena_event_kind kind;
    uint32_t weapon;
    yomp_id actor, other;
    double damage;
} yomp_arena_event;

/* Those of the last step. */
YOMP_API uint32_t yomp_arena_events(const yomp_arena *arena, yomp_arena_event *events,
                                    uint32_t capacity, size_t stride);

typedef struct yomp_traced_node {
    const char *name; /* its word, or for a state or a goto the state's name */
    uint32_t line, depth;
    yomp_verdict verdict;
    uint32_t reserved;
} yomp_traced_node;

/* Traces one agent from now on, or none for 0. The trace holds the nodes of its last turn in the
 * order that they answered or were stopped, so children come before their parents. */
YOMP_API yomp_status yomp_arena_set_traced(yomp_arena *arena, yomp_id agent, yomp_error *error);
YOMP_API uint32_t yomp_arena_trace(const yomp_arena *arena, yomp_traced_node *nodes,
                                   uint32_t capacity, size_t stride);

typedef struct yomp_arena_info {
    uint32_t struct_size;
    uint32_t turns; /* in the last step */
    uint64_t work;  /* in the last step, in the unit of `budget` */
    uint64_t bytes;
    double time; /* the sum of all steps */
} yomp_arena_info;

YOMP_API yomp_status yomp_arena_get_info(const yomp_arena *arena, yomp_arena_info *info,
                                         yomp_error *error);

/* Each actor's shape, and each agent's cone, patrol, last known position and state. */
YOMP_API yomp_status yomp_arena_draw(const yomp_arena *arena, const yomp_draw *draw,
                                     yomp_error *error);

#ifdef __cplusplus
}
#endif
#endif

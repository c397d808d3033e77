/* The arena's state. Apart from roles' brains and patrols and actors' minds, it holds no pointers.
 */
#ifndef YM_BRAIN_ARENA_H
#define YM_BRAIN_ARENA_H

#include "base/ids.h"
#include "brain/brain.h"
#include "geometry/point_index.h"

#include <float.h>
#include <yomp/arena.h>

/* The figures that like actors share, so that each need not carry them. */
typedef struct ym_arena_role {
    yomp_actor_def def;  /* with what differs by actor cleared, and its own copy of the patrol */
    double least_cosine; /* of the angle off its facing at which it still sees */
    uint64_t hash;
    uint32_t users; /* 0 for a free one */
} ym_arena_role;

/* When something is due, in seconds from the arena's epoch. The epoch follows the time, so 4 bytes
 * are as exact after a year as at the start. */
typedef float ym_clock;
#define YM_EPOCH_SECONDS 16.0

/* What an agent knows. Its brain's cells follow in the same block. */
typedef struct ym_mind {
    yomp_vec2 post, last_known;
    yomp_id target;
    double last_turn; /* an arena time */
    ym_clock forgets_at, attacks_at;
    union {
        uint32_t waypoint;      /* with a patrol; those of the way back count on from the last */
        int16_t post_facing[2]; /* with none; a direction needs no more */
    };
    uint8_t progress; /* a yomp_progress */
    bool hurt;
    bool sees : 1, remembers : 1, in_range : 1;
    bool has_news : 1; /* `last_known` has moved since a leaf last acted on it */
} ym_mind;

typedef struct ym_arena_actor {
    yomp_vec2 position;
    float facing[2]; /* of length 1 */
    double health;
    double vulnerable_at;
    uint64_t body, user;
    ym_mind *mind;      /* or NULL */
    uint32_t role;      /* YM_NONE in a free slot */
    uint32_t last_step; /* in which it had a turn */
} ym_arena_actor;

typedef YM_ARRAY(ym_arena_actor) ym_arena_actors;

/* A hit whose weapon must wait before it hits the same actor again. */
typedef struct ym_wound {
    yomp_id attacker;
    double heals_at;
    uint32_t weapon, next;
} ym_wound;

typedef struct ym_group_entry {
    uint32_t group;
    ym_word name;
    double value; /* never 0: those are left out */
} ym_group_entry;

struct yomp_arena {
    ym_memory memory;
    yomp_arena_def def;
    ym_ids ids;             /* a slot's value is the first of its actor's wounds, or YM_NONE */
    ym_arena_actors actors; /* by slot */
    YM_ARRAY(ym_arena_role) roles;
    YM_ARRAY(ym_group_entry) group_boards; /* by group, then name */
    ym_points focus;
    double time;
    double epoch; /* the last multiple of YM_EPOCH_SECONDS */
    uint32_t steps;
    uint32_t next_slot; /* where the round of turns goes on */

    ym_point_index index;
    bool index_is_stale;   /* someone has come or moved since it was built */
    bool index_will_do;    /* for the rest of this step's turns, even so */
    double greatest_reach; /* of any shape from its actor's position, along an axis */

    YM_ARRAY(yomp_blow) blows;
    YM_ARRAY(ym_wound) wounds;
    uint32_t free_wound;

    YM_ARRAY(yomp_arena_event) events;
    yomp_id traced;
    YM_ARRAY(yomp_traced_node) trace;
    uint32_t turns;
    uint64_t work;

    yomp_vec2 target_shift; /* in an agent's turn: how far it saw its target go since its last */

    /* While a call that runs callbacks lasts: its error, and its first failure. */
    bool is_busy;
    yomp_error *error;
    yomp_status status;
};

/* A sum of steps is a little off, and should not cost a wait one more step. */
#define YM_ARENA_INSTANT 1e-7

static inline bool ym_arena_has_reached(const yomp_arena *arena, double time) {
    return arena->time + YM_ARENA_INSTANT >= time;
}

static inline double ym_epoch_at(double time) {
    return floor(time / YM_EPOCH_SECONDS) * YM_EPOCH_SECONDS;
}

/* It is rounded down, so that it is never a step late. */
static inline ym_clock ym_clock_in(const yomp_arena *arena, double seconds) {
    double due = arena->time - arena->epoch + (seconds > 0 ? ym_min(seconds, 1e30) : 0);
    return (ym_clock)(due * (1 - (double)FLT_EPSILON / 2));
}

static inline bool ym_clock_has_run(const yomp_arena *arena, ym_clock clock) {
    return arena->time - arena->epoch + YM_ARENA_INSTANT >= clock;
}

static inline const ym_arena_role *ym_role_of(const yomp_arena *arena,
                                              const ym_arena_actor *actor) {
    return &arena->roles.items[actor->role];
}

/* How many waypoints a patrol passes before it repeats. */
static inline uint32_t ym_patrol_round(const yomp_actor_def *def) {
    uint32_t count = def->patrol_count;
    return def->patrol_loops || count == 1 ? count : 2 * count - 2;
}

/* Makes it a free slot's. The spatial hash reads even those. */
static inline void ym_actor_clear(ym_arena_actor *actor) {
    memset(actor, 0, sizeof *actor);
    actor->role = YM_NONE;
}

static inline yomp_id ym_actor_id(const yomp_arena *arena, const ym_arena_actor *actor) {
    return ym_ids_name(&arena->ids, (uint32_t)(actor - arena->actors.items));
}

/* NULL if the id is stale. */
static inline ym_arena_actor *ym_actor_named(const yomp_arena *arena, yomp_id id) {
    uint32_t slot = ym_ids_find(&arena->ids, id);
    return slot == YM_NONE ? NULL : &arena->actors.items[slot];
}

static inline yomp_vec2 ym_actor_center(const yomp_arena *arena, const ym_arena_actor *actor) {
    return ym_add(actor->position, ym_role_of(arena, actor)->def.offset);
}

static inline yomp_vec2 ym_actor_facing(const ym_arena_actor *actor) {
    return ym_vec(actor->facing[0], actor->facing[1]);
}

/* A direction of 0 changes nothing. */
static inline void ym_actor_face(ym_arena_actor *actor, yomp_vec2 direction) {
    yomp_vec2 unit = ym_unit(direction);
    if (unit.x == 0 && unit.y == 0) return;
    actor->facing[0] = (float)unit.x;
    actor->facing[1] = (float)unit.y;
}

/* From a rectangle, which may be a point, to an actor's shape; 0 or less where they overlap. */
static inline double ym_actor_gap(const yomp_arena *arena, const ym_arena_actor *actor,
                                  yomp_vec2 center, yomp_vec2 size) {
    const yomp_actor_def *def = &ym_role_of(arena, actor)->def;
    ym_box both = ym_box_centered(ym_actor_center(arena, actor), ym_add(def->size, size));
    return ym_box_distance(both, center) - def->radius;
}

static inline uint32_t *ym_mind_cells(ym_mind *mind) {
    return (uint32_t *)(void *)(mind + 1);
}

static inline double *ym_mind_board(ym_mind *mind) {
    return (double *)(void *)(mind + 1);
}

static inline ym_clock *ym_mind_clock(ym_mind *mind, uint32_t cell) {
    return (ym_clock *)(void *)(mind + 1) + cell;
}

static inline size_t ym_mind_size(const yomp_brain *brain) {
    return sizeof(ym_mind) + brain->cell_count * sizeof(uint32_t);
}

/* arena.c. The first two check `arena` too. */
yomp_status ym_arena_find(const yomp_arena *arena, yomp_id id, ym_arena_actor **actor,
                          yomp_error *error);
yomp_status ym_arena_find_agent(const yomp_arena *arena, yomp_id id, ym_arena_actor **actor,
                                yomp_error *error);
yomp_status ym_arena_check_at_rest(const yomp_arena *arena, yomp_error *error);
/* Frees all that a snapshot holds of it, and calls nothing. */
void ym_arena_release_state(yomp_arena *arena, ym_memory *memory);
/* Callbacks run between these two. The second gives the first failure. */
void ym_arena_open(yomp_arena *arena, yomp_error *error);
yomp_status ym_arena_close(yomp_arena *arena);
/* Notes a failure of the driver or the sight, and tells whether there was none. */
bool ym_arena_accept(yomp_arena *arena, yomp_status status, const char *callback);
void ym_arena_announce(yomp_arena *arena, yomp_arena_event_kind kind, yomp_id actor, yomp_id other,
                       const yomp_blow *blow);

/* roles.c. Taking gives YM_NONE without memory. */
yomp_status ym_role_check(const yomp_actor_def *def, yomp_error *error);
uint32_t ym_role_take(yomp_arena *arena, const yomp_actor_def *def);
void ym_role_drop(yomp_arena *arena, ym_memory *memory, uint32_t index);
/* Gives a free role a def that is checked, and one user. */
bool ym_role_fill(ym_arena_role *role, ym_memory *memory, const yomp_actor_def *def);

/* board.c. Writing gives false without memory. */
int ym_group_order(const ym_group_entry *entry, uint32_t group, const ym_word *name);
double ym_group_read(const yomp_arena *arena, uint32_t group, const ym_word *name);
bool ym_group_write(yomp_arena *arena, uint32_t group, const ym_word *name, double value);

/* senses.c */
void ym_look_for_target(yomp_arena *arena, ym_arena_actor *actor, const yomp_actor_def *def);
void ym_mind_learn(const yomp_arena *arena, ym_arena_actor *actor, yomp_id target,
                   yomp_vec2 position);
void ym_mind_forget(ym_mind *mind);
bool ym_arena_is_clear(yomp_arena *arena, yomp_vec2 a, yomp_vec2 b);

/* A walk over the actors whose positions are in a box, and some others. */
typedef struct ym_actor_walk {
    ym_point_walk runs;
    uint32_t at, end;
} ym_actor_walk;

ym_actor_walk ym_actors_near(yomp_arena *arena, ym_box box);

static inline ym_arena_actor *ym_next_actor(const yomp_arena *arena, ym_actor_walk *walk) {
    do {
        while (walk->at < walk->end) {
            ym_arena_actor *actor = &arena->actors.items[arena->index.order.items[walk->at++]];
            if (actor->role != YM_NONE) return actor;
        }
    } while (ym_next_point_run(&walk->runs, &walk->at, &walk->end));
    return NULL;
}

/* blows.c */
void ym_blows_land(yomp_arena *arena);
void ym_wounds_drop(yomp_arena *arena, const ym_arena_actor *actor);

#endif

/* A scene being played: a world and a crowd, or in side view a stage and its pilots, wired
 * together as a game would wire them. */
#ifndef YOMP_RUN_H
#define YOMP_RUN_H

#include "arena.h"
#include "pilot.h"
#include "scene.h"
#include "team.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct yomp_run yomp_run;

/* Frames to the second. In side view, a frame is the body's `step` instead. */
#define YOMP_RUN_HZ 60

typedef struct yomp_run_def {
    uint32_t struct_size;
    double seconds;  /* until it times out; default 600 */
    double patience; /* seconds with no progress until it gives up; default 30 */
    yomp_parallel_for parallel_for;
    yomp_allocator allocator; /* default: the scene's */
    bool prove;    /* in side view, prove every edge whatever the terrain mode; default false */
    bool plays_on; /* it may be stepped after it is over, as in a sandbox; default false */
    uint8_t reserved[6];
} yomp_run_def;

YOMP_API void yomp_run_def_init(yomp_run_def *def, size_t struct_size);
static inline yomp_run_def yomp_default_run_def(void) {
    yomp_run_def def;
    yomp_run_def_init(&def, sizeof def);
    return def;
}

/* Places the units, and checks that each can reach its goal: if one cannot, the run is
 * YOMP_RUN_UNWINNABLE from the start. Fails with YOMP_ERROR_STATE if there is no spawn, or one has
 * no goal; in side view, only if none has. Agents need none, and a run is judged on the others:
 * with agents alone, it is done after `seconds`. `def` may be NULL for the defaults. */
YOMP_API yomp_status yomp_run_create(const yomp_scene *scene, const yomp_run_def *def,
                                     yomp_run **run, yomp_error *error);
YOMP_API void yomp_run_destroy(yomp_run *run);

/* Plays one frame. Fails with YOMP_ERROR_STATE once the run is over, unless it `plays_on`.
 * If memory runs out, the frame may be partly played. The run can go on from there. */
YOMP_API yomp_status yomp_run_step(yomp_run *run, yomp_error *error);

typedef int32_t yomp_run_state;
enum {
    YOMP_RUN_PLAYING = 0,
    YOMP_RUN_DONE = 1, /* all have arrived, and those at a point have rested for a second; or the
                          stage is won */
    YOMP_RUN_TIMEOUT = 2,
    YOMP_RUN_UNWINNABLE = 3,
    YOMP_RUN_GAVE_UP = 4 /* no progress for `patience` seconds, or a team's search hit its limit */
};

/* "playing", "done", "timeout", "unwinnable" or "gave-up". */
YOMP_API const char *yomp_run_state_name(yomp_run_state state);

typedef struct yomp_run_info {
    uint32_t struct_size;
    yomp_run_state state;
    const char *reason; /* why it ended without being done, or ""; lasts as long as the run */
    uint32_t frame;     /* 0 at the start */
    uint32_t unit_count, arrived_count, destroyed_count;
    uint64_t hash;        /* of every frame so far */
    double seconds;       /* played so far */
    uint32_t deaths;      /* of those who are not agents */
    uint32_t returns;     /* to a checkpoint, at a pilot's request */
    uint32_t agent_count; /* among the units */
    uint32_t reserved;
} yomp_run_info;

YOMP_API yomp_status yomp_run_get_info(const yomp_run *run, yomp_run_info *info, yomp_error *error);

/* Whether a spawn's units could reach their goal at the start. */
typedef struct yomp_run_spawn {
    uint32_t spawn, goal; /* item numbers; an agent or a helper has the goal YOMP_NO_INDEX */
    uint32_t unit_count;
    uint32_t stranded_count; /* units with no way to the goal */
    yomp_vec2 start;         /* of the first stranded unit, or with none, of a middle one */
    const char *reason;      /* why that unit is stranded, or ""; lasts as long as the run */
} yomp_run_spawn;

YOMP_API uint32_t yomp_run_spawns(const yomp_run *run, yomp_run_spawn *spawns, uint32_t capacity,
                                  size_t stride);

typedef struct yomp_run_unit {
    yomp_vec2 position;
    yomp_unit_state state;
    uint32_t spawn;         /* its item number */
    uint32_t rank;          /* among the units of its spawn, from 0 */
    uint32_t arrival_frame; /* 0 until it arrives */
    bool removed;           /* by its goal, in `arrival_frame` */
    bool agent;
    bool person; /* see yomp_run_set_person() */
    uint8_t reserved;
    yomp_keys keys; /* in side view, held in the last step */
    /* The name of its state. In side view: "ground", "air", "ladder", "water", "dead", "arrived",
     * or "sent-back" if it was put at its checkpoint before the last step. An agent's is its
     * brain's state or action, "vanishing", "appearing" or "dead", and lasts as long as the run. */
    const char *word;
    yomp_id body;  /* its unit in the crowd, or its pilot; 0 once it has left the crowd */
    yomp_id actor; /* in the arena, or 0 */
} yomp_run_unit;

/* All units, the removed too, always in the same order. A `unit` below is a place in this list. */
YOMP_API uint32_t yomp_run_units(const yomp_run *run, yomp_run_unit *units, uint32_t capacity,
                                 size_t stride);

typedef struct yomp_run_loss {
    uint32_t item;  /* the breakable */
    uint32_t frame; /* the first without it */
} yomp_run_loss;

/* The `destroyed_count` breakables of the scene, in the order that they fell. */
YOMP_API uint32_t yomp_run_losses(const yomp_run *run, yomp_run_loss *losses, uint32_t capacity,
                                  size_t stride);

/* Sends a top-down unit to gather at a point, in place of its goal. Agents and the removed are
 * refused. */
YOMP_API yomp_status yomp_run_send(yomp_run *run, uint32_t unit, yomp_vec2 to, yomp_error *error);

/* Hands a side-view character to a person, or back to the AI. A team works with the person.
 * Agents are refused. */
YOMP_API yomp_status yomp_run_set_person(yomp_run *run, uint32_t unit, bool person,
                                         yomp_error *error);

/* The keys that a person's character holds from now on. */
YOMP_API yomp_status yomp_run_set_keys(yomp_run *run, uint32_t unit, yomp_keys keys,
                                       yomp_error *error);

/* The parts of a run belong to it, and are NULL where it has none. A game may edit the world, give
 * orders, and add units and actors of its own. It may not step a part, or remove what the run put
 * there but for shapes. */
YOMP_API yomp_world *yomp_run_world(yomp_run *run);
YOMP_API yomp_crowd *yomp_run_crowd(yomp_run *run);
YOMP_API yomp_arena *yomp_run_arena(yomp_run *run);

/* In side view, units are the stage's characters, in the same order. */
YOMP_API const yomp_course *yomp_run_course(const yomp_run *run);
YOMP_API const yomp_stage *yomp_run_stage(const yomp_run *run);
YOMP_API yomp_atlas *yomp_run_atlas(yomp_run *run, uint32_t unit);
YOMP_API yomp_crew *yomp_run_crew(yomp_run *run, uint32_t unit);

/* There is a team if a plate is wired to something, or several players share what crumbles for
 * good. */
YOMP_API yomp_team *yomp_run_team(yomp_run *run);

/* The item numbers of the side-view goals, plates and movers that no character they are for can
 * get to, whichever plates are pressed. */
YOMP_API uint32_t yomp_run_unreachable(const yomp_run *run, uint32_t *items, uint32_t capacity,
                                       size_t stride);

#ifdef __cplusplus
}
#endif
#endif

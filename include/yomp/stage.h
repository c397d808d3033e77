/* A live side-view game: the mechanisms of a course and its characters, stepped by keys.
 * It is for games that have none of their own. Pilots need only its observation. */
#ifndef YOMP_STAGE_H
#define YOMP_STAGE_H

#include "body.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct yomp_stage yomp_stage;

/* It takes its memory where the course does, and follows the course's edits. */
YOMP_API yomp_status yomp_stage_create(const yomp_course *course, yomp_stage **stage,
                                       yomp_error *error);
YOMP_API void yomp_stage_destroy(yomp_stage *stage);

typedef struct yomp_character_def {
    uint32_t struct_size;
    bool bystander;     /* the level can be won without it, as without an enemy; default false */
    const char *name;   /* for messages; default "" */
    yomp_vec2 position; /* of the middle of its feet, and its first checkpoint */
    /* Copied; NULL, the default, is the default body. All on a stage have the same `step`. */
    const yomp_body_def *body;
} yomp_character_def;

YOMP_API void yomp_character_def_init(yomp_character_def *def, size_t struct_size);
static inline yomp_character_def yomp_default_character_def(double x, double y) {
    yomp_character_def def;
    yomp_character_def_init(&def, sizeof def);
    def.position.x = x;
    def.position.y = y;
    return def;
}

/* Characters are numbered from 0 in the order that they were added. `character` may be NULL.
 * A place inside a solid or off the course is an error. */
YOMP_API yomp_status yomp_stage_add_character(yomp_stage *stage, const yomp_character_def *def,
                                              uint32_t *character, yomp_error *error);

/* It is YOMP_CHARACTER_GONE from then on, and the level can be won without it. */
YOMP_API yomp_status yomp_stage_remove_character(yomp_stage *stage, uint32_t character,
                                                 yomp_error *error);

/* One frame: mechanisms move, then bodies, and then plates, checkpoints and goals feel them.
 * `keys` is by character; those past `count` hold none. The dead come back a frame later. */
YOMP_API yomp_status yomp_stage_step(yomp_stage *stage, const yomp_keys *keys, uint32_t count,
                                     yomp_error *error);

/* Its arrays last until the stage next changes. Each character's state is a yomp_body_state. */
YOMP_API yomp_status yomp_stage_observe(const yomp_stage *stage, yomp_observation *observation,
                                        yomp_error *error);

/* The game's own acts. The first three count as a hit. */
YOMP_API yomp_status yomp_stage_push(yomp_stage *stage, uint32_t character, yomp_vec2 velocity,
                                     yomp_error *error);
YOMP_API yomp_status yomp_stage_teleport(yomp_stage *stage, uint32_t character, yomp_vec2 position,
                                         yomp_error *error);
YOMP_API yomp_status yomp_stage_send_to_checkpoint(yomp_stage *stage, uint32_t character,
                                                   yomp_error *error);
YOMP_API yomp_status yomp_stage_set_mechanism(yomp_stage *stage, uint32_t mechanism,
                                              const yomp_mechanism *state, yomp_error *error);

typedef struct yomp_stage_info {
    uint32_t struct_size;
    bool won; /* in this frame or an earlier one */
    uint32_t frame, deaths;
    uint64_t hash; /* of every frame so far */
} yomp_stage_info;

YOMP_API yomp_status yomp_stage_get_info(const yomp_stage *stage, yomp_stage_info *info,
                                         yomp_error *error);

typedef int32_t yomp_stage_event_kind;
enum {
    YOMP_STAGE_DIED = 0,       /* with no piece if it fell out */
    YOMP_STAGE_CAME_BACK = 1,  /* at its checkpoint */
    YOMP_STAGE_CHECKPOINT = 2, /* it touched a new one */
    YOMP_STAGE_ARRIVED = 3,    /* it is in its goal, and was not before */
    YOMP_STAGE_PRESSED = 4,
    YOMP_STAGE_RELEASED = 5, /* this and the next have no character */
    YOMP_STAGE_CRUMBLED = 6
};

typedef struct yomp_stage_event {
    yomp_stage_event_kind kind;
    uint32_t character; /* or YOMP_ANYONE */
    yomp_id piece;      /* or 0 */
} yomp_stage_event;

/* Those of the last step. */
YOMP_API uint32_t yomp_stage_events(const yomp_stage *stage, yomp_stage_event *events,
                                    uint32_t capacity, size_t stride);

#ifdef __cplusplus
}
#endif
#endif

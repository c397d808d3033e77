/* The rig steps copies of a body in a supposed world, and watches what they run into.
 * It is the only part of the pilot that calls the physics. */
#ifndef YM_RIG_H
#define YM_RIG_H

#include <yomp/atlas.h>

#include "body/body.h"
#include "pilot/lens.h"
#include "pilot/traits.h"

/* A copy of the body. */
typedef struct ym_dummy {
    void *state;
    yomp_motion now;
    uint32_t exposure; /* steps of unbroken contact with what can kill it */
} ym_dummy;

/* A mechanism that moves on with each step. */
typedef struct ym_stir {
    uint32_t mechanism;
    bool asked;
} ym_stir;

typedef struct ym_undo {
    yomp_mechanism state;
    uint32_t mechanism;
} ym_undo;

typedef struct ym_rig_mark {
    uint32_t undo_count, stir_count;
} ym_rig_mark;

typedef YM_ARRAY(void *) ym_pointers;

typedef struct ym_rig {
    ym_lens lens;
    const yomp_course *course;
    ym_memory *memory;
    const yomp_physics *physics;
    const ym_traits *traits;
    const yomp_body *body; /* the built-in body, immune to everything; NULL for a game's own */

    YM_ARRAY(yomp_mechanism) world;
    YM_ARRAY(ym_stir) stirring;
    YM_ARRAY(ym_undo) undo;
    uint64_t revision; /* 1 + that of the course when it was prepared */
    bool has_crumbling;

    /* The rules of a trial. */
    uint32_t immune;
    bool noting;               /* fill `needs` and `touches` */
    uint32_t lenient;          /* bits of harm that become a need instead of killing */
    bool frozen;               /* standing on a crumbling piece does not set it off */
    const uint32_t *forbidden; /* mechanisms whose touch fails it */
    uint32_t forbidden_count;

    ym_indices needs, touches;
    uint64_t steps;
    yomp_status failure; /* the first of the game's physics */

    ym_pointers blocks, idle; /* states never move, since they may be a game's objects */
    void *spare;              /* a state for anyone's brief use */
} ym_rig;

void ym_rig_init(ym_rig *rig, const yomp_course *course, const yomp_physics *physics,
                 const ym_traits *traits, ym_memory *memory);
void ym_rig_release(ym_rig *rig);

/* Sizes the world for the course, and makes the spare state. False if memory or the physics fails.
 */
bool ym_rig_prepare(ym_rig *rig);

/* Whether memory or the physics has failed. After that nothing found can be trusted. */
static inline bool ym_rig_is_broken(const ym_rig *rig) {
    return rig->memory->refused || rig->failure != YOMP_OK;
}

/* Reports and clears that. */
yomp_status ym_rig_status(ym_rig *rig, yomp_error *error);

/* A state, or NULL; and its return. */
void *ym_rig_take(ym_rig *rig);
void ym_rig_give(ym_rig *rig, void *state);

static inline ym_supposed ym_rig_world(const ym_rig *rig) {
    ym_supposed world = {rig->world.items, rig->world.count};
    return world;
}

/* Changes to the world since a mark can be taken back. */
static inline ym_rig_mark ym_rig_note(const ym_rig *rig) {
    ym_rig_mark mark = {rig->undo.count, rig->stirring.count};
    return mark;
}
ym_rig_mark ym_rig_save(ym_rig *rig); /* the same, before steps that will move what stirs */
void ym_rig_rewind(ym_rig *rig, ym_rig_mark mark);
void ym_rig_suppose(ym_rig *rig, uint32_t mechanism, double progress);
void ym_rig_stir(ym_rig *rig, uint32_t mechanism, bool asked);

void ym_rig_copy_state(ym_rig *rig, void *to, const void *from);
void ym_rig_copy(ym_rig *rig, ym_dummy *to, const ym_dummy *from);
void ym_rig_read(ym_rig *rig, ym_dummy *dummy);

/* With `keep`, what a motion does not show stays as it was, if the physics can do that. */
void ym_rig_place(ym_rig *rig, ym_dummy *dummy, yomp_motion motion, bool keep, ym_supposed world);
void ym_rig_stand(ym_rig *rig, ym_dummy *dummy, yomp_vec2 feet);

/* One step, and nothing else. */
void ym_rig_move(ym_rig *rig, ym_dummy *dummy, yomp_keys keys, ym_supposed world);

/* Looks at what the body is in and on. False if that ends the trial. */
bool ym_rig_watch(ym_rig *rig, ym_dummy *dummy, double y_before);

/* Moves the world on, and then the body. False if the body dies or touches what it may not. */
bool ym_rig_step(ym_rig *rig, ym_dummy *dummy, yomp_keys keys);

static inline bool ym_motion_is_sane(const yomp_motion *motion) {
    return fabs(motion->position.x) + fabs(motion->position.y) + fabs(motion->velocity.x) +
               fabs(motion->velocity.y) <
           1e12;
}

/* Adds a number to a short list, unless it is there. */
void ym_note_once(ym_memory *memory, ym_indices *list, uint32_t number);

static inline bool ym_is_listed(const uint32_t *items, uint32_t count, uint32_t number) {
    for (uint32_t i = 0; i < count; i++) {
        if (items[i] == number) return true;
    }
    return false;
}

#endif

/* Side-view bodies: the built-in one, and the interface through which a game's own stands in.
 * A step is pure: from a state, keys and the supposed mechanisms, to the next state. */
#ifndef YOMP_BODY_H
#define YOMP_BODY_H

#include "course.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t yomp_integration;
enum {
    YOMP_INTEGRATE_EXACT = 0,      /* height moves by the mean of the old and the new speed */
    YOMP_INTEGRATE_SPEED_FIRST = 1 /* by the new speed */
};

/* No figure is negative, whichever way y points. Accelerations, braking and gravity are speeds
 * gained or lost in a second. The defaults are given for a scale of 32. */
typedef struct yomp_body_def {
    uint32_t struct_size;
    yomp_integration integration;
    double step;    /* seconds; 1/60 */
    yomp_vec2 size; /* 24 x 40 */

    double run_speed;                     /* 240 */
    double acceleration, braking;         /* with and without a key; 2400 */
    double air_acceleration, air_braking; /* 1600 */
    double drag;                          /* share of its speed lost a second, after those; 0 */

    double gravity;      /* 1800 */
    double fall_gravity; /* times gravity, when falling; 1 */
    double fall_limit;   /* a speed; 900 */
    double fast_fall;    /* added to gravity while down is held in the air; 0 */

    double jump_speed;      /* 720 */
    double jump_cut;        /* the most rising speed kept once jump is let go; 0 is off */
    double jump_sustain;    /* seconds for which holding jump keeps gravity off; 0 */
    double coyote_time;     /* seconds after leaving a ledge in which it can still jump; 0 */
    double air_jump_window; /* the most vertical speed at which an air jump works; 144 */
    /* A body that is not rising may jump from a floor this far below its feet, or from a oneway
     * that it overlaps whose top is this far above them; both 0. */
    double ground_probe, overlap_probe;

    double climb_speed, descent_speed; /* 120 */
    double ladder_slip; /* share of its vertical speed kept each step with no key; 0 */

    /* In water, times the figures above: 0.6, 1, 0.7 and 1. */
    double water_run, water_acceleration, water_jump, water_gravity;
    double water_fall_limit; /* a speed; 0 for `fall_limit` */

    uint32_t air_jumps;       /* after a jump; 1 */
    uint32_t immune;          /* bits of harm; 0 */
    bool jump_while_held;     /* jump needs no new press; false */
    bool air_jump_after_fall; /* walking off a ledge leaves the air jumps in hand; false */
    uint8_t reserved[6];
} yomp_body_def;

YOMP_API void yomp_body_def_init(yomp_body_def *def, size_t struct_size, double scale);
static inline yomp_body_def yomp_default_body_def(double scale) {
    yomp_body_def def;
    yomp_body_def_init(&def, sizeof def, scale);
    return def;
}

/* A set of figures on a course. It has no state, so any characters and threads may share it. */
typedef struct yomp_body yomp_body;

/* `def` may be NULL for the defaults at the course's scale. It sees every later edit. */
YOMP_API yomp_status yomp_body_create(const yomp_course *course, const yomp_body_def *def,
                                      yomp_body **body, yomp_error *error);
YOMP_API void yomp_body_destroy(yomp_body *body);
YOMP_API yomp_status yomp_body_get_def(const yomp_body *body, yomp_body_def *def,
                                       yomp_error *error);

enum {
    YOMP_BODY_DEAD = 1,     /* killed, or fallen out. Steps leave it as it is */
    YOMP_BODY_CAN_JUMP = 2, /* from the ground, a probe, coyote time or water */
    YOMP_BODY_JUMPED = 4,   /* in the last step; so are the next two */
    YOMP_BODY_HIT_WALL = 8,
    YOMP_BODY_HIT_CEILING = 16,
    YOMP_BODY_IN_JUMP = 32, /* rising from a jump */
    YOMP_BODY_ON_LADDER = 64
};

/* Plain bytes, without padding: copy it, compare it and save it. It will not grow. */
typedef struct yomp_body_state {
    yomp_motion motion;
    uint16_t flags;    /* YOMP_BODY_ bits */
    uint16_t touching; /* 1 << kind for each kind that it overlaps. A door counts when open too */
    uint16_t coyote, sustain; /* steps left of each */
    uint32_t harm;            /* the bits of all that it overlaps, whether it is immune or not */
    uint32_t exposure;        /* steps of unbroken contact with what can kill it */
} yomp_body_state;

/* Makes a state from a position, a velocity, keys and air jumps. It works out the rest. */
YOMP_API yomp_status yomp_body_place(const yomp_body *body, yomp_body_state *state,
                                     const yomp_motion *motion, const yomp_mechanism *mechanisms,
                                     uint32_t mechanism_count, yomp_error *error);

/* One step. `mechanisms` are as they will be at its end: advance them first. */
YOMP_API yomp_status yomp_body_step(const yomp_body *body, yomp_body_state *state, yomp_keys keys,
                                    const yomp_mechanism *mechanisms, uint32_t mechanism_count,
                                    yomp_error *error);

/* A game's own physics. Start with YOMP_INIT(yomp_physics). A state is `state_size` bytes that the
 * library owns, aligned as malloc's are. They may be all of it, or a handle to an object of the
 * game's. No call may touch a live player, and the same calls must give the same results. */
typedef struct yomp_physics {
    uint32_t struct_size;
    uint32_t extra_buttons; /* how many keys it has from YOMP_KEY_EXTRA on */
    uint64_t identity;      /* differs whenever the physics does; a saved atlas records it */
    uint64_t state_size;
    /* `size`, `step` and `immune` must be true. The rest is a rough guide to what it can do. */
    const yomp_body_def *figures;
    void *context;

    /* All three are NULL for plain bytes. `create` is given zeros, before any other use. */
    yomp_status (*create)(void *context, void *state);
    void (*destroy)(void *context, void *state);
    yomp_status (*copy)(void *context, void *to, const void *from);

    /* As yomp_body_place() and yomp_body_step(). */
    yomp_status (*place)(void *context, void *state, const yomp_motion *motion,
                         const yomp_mechanism *mechanisms, uint32_t mechanism_count);
    yomp_status (*step)(void *context, void *state, yomp_keys keys,
                        const yomp_mechanism *mechanisms, uint32_t mechanism_count);
    /* `motion` starts as zeros. Position, velocity and footing are needed. */
    yomp_status (*read)(void *context, const void *state, yomp_motion *motion);
    /* Sets the position and velocity alone, and keeps the rest, such as a dash's cooldown. It
     * serves a character that is observed without a `state`. With NULL, `place` is used. */
    yomp_status (*correct)(void *context, void *state, const yomp_motion *motion,
                           const yomp_mechanism *mechanisms, uint32_t mechanism_count);

    /* For snapshots: both, or neither. Without them a state is kept as the bytes that it is, which
     * will not do for a handle. `save` gives the `size` of a state's portable form, and writes that
     * if `capacity` allows. `load` may be given damaged bytes, and must then fail. */
    yomp_status (*save)(void *context, const void *state, void *bytes, size_t capacity,
                        size_t *size);
    yomp_status (*load)(void *context, void *state, const void *bytes, size_t size);
} yomp_physics;

/* The built-in body behind that interface. Its states are yomp_body_state. It lasts as `body`. */
YOMP_API yomp_status yomp_body_get_physics(const yomp_body *body, yomp_physics *physics,
                                           yomp_error *error);

#ifdef __cplusplus
}
#endif
#endif

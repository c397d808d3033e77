/* A plan says how to get from one place to another, in terms of what the body then sees: "jump on
 * reaching this x", "jump again at this speed", "steer for that x". The same code plays it on a
 * copy and for real, and it absorbs small errors by itself. */
#ifndef YM_PLAN_H
#define YM_PLAN_H

#include "pilot/land.h"

typedef enum ym_approach {
    YM_AT_ONCE,     /* from wherever it is, at whatever speed */
    YM_FROM_NEAR,   /* first back up to `start` */
    YM_FROM_EXACTLY /* first come to rest there */
} ym_approach;

typedef enum ym_launch {
    YM_BY_WALKING,
    YM_BY_JUMPING,
    YM_BY_DROPPING, /* through a oneway */
    YM_BY_CLIMBING,
    YM_BY_SCRIPT /* keys that a search found */
} ym_launch;

typedef struct ym_stroke {
    yomp_keys keys;
    uint32_t frames;
} ym_stroke;

typedef YM_ARRAY(ym_stroke) ym_strokes;

/* On a mover, `start` and `take_off` move with it, as `aim` does with the one that it ends on. */
typedef struct ym_plan {
    yomp_vec2 start;
    double take_off;
    yomp_vec2 gate; /* it steers for this x until its feet pass this y, to get round a ledge */
    double aim;
    float again; /* the falling speed at which it jumps in the air */
    uint32_t first_stroke, stroke_count;
    uint16_t hold; /* the most frames for which jump or down stays held */
    uint8_t approach, launch, air_jumps;
    int8_t way;      /* of the run to the take-off; 0 for none */
    int8_t gate_way; /* 1 to pass the gate falling, -1 rising, 0 for no gate */
    bool swims;
    bool dives; /* it holds down while well above its end, to pass through a mover */
} ym_plan;

typedef YM_ARRAY(ym_plan) ym_plans;

enum { YM_HOLD_ON = UINT16_MAX };

typedef enum ym_phase { YM_BACKING_UP, YM_RUNNING_UP, YM_SCRIPTED, YM_FLYING } ym_phase;

/* A plan between two places, and how far it has been played. */
typedef struct ym_side_leg {
    ym_plan plan;
    const ym_place *from, *to; /* `to` is NULL to see where it lands */
    const ym_stroke *strokes;
    uint32_t frames, since_press;
    uint32_t stroke, stroke_frames;
    uint32_t stuck; /* frames in a row without moving */
    uint8_t phase, air_jumps;
    bool flew, gate_passed;
    yomp_vec2 last, left_at;
} ym_side_leg;

/* A plan that only steers for `aim`. */
ym_plan ym_plan_to(double aim);

ym_side_leg ym_leg_of(const ym_plan *plan, const ym_place *from, const ym_place *to,
                      const ym_stroke *strokes);

/* The keys for the next step. */
yomp_keys ym_leg_play(ym_side_leg *leg, const ym_traits *traits, const yomp_motion *now,
                      ym_supposed world);

/* The keys that bring a body to rest at a place `ahead` of it. */
yomp_keys ym_steer_to(const ym_traits *traits, const yomp_motion *now, double ahead, double near);

/* The keys that bring a body on a ladder to a height. */
yomp_keys ym_climb_to(const ym_traits *traits, const yomp_motion *now, double y);

#endif

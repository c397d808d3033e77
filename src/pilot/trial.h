/* A trial plays a leg on a copy of the body, to see how it ends. */
#ifndef YM_TRIAL_H
#define YM_TRIAL_H

#include "pilot/plan.h"
#include "pilot/rig.h"

typedef enum ym_verdict {
    YM_GOING,
    YM_LANDED,    /* where it meant to, and it can stop there */
    YM_ELSEWHERE, /* on some other place */
    YM_LOST
} ym_verdict;

typedef struct ym_outcome {
    ym_verdict verdict;
    uint32_t place; /* where it landed, or YM_NONE if that is the leg's own `to` */
    uint32_t frames;
    bool flew;
    yomp_vec2 take_off, landing;
    /* Only when the rig is noting: */
    double length;
    ym_box swept; /* by the feet */
} ym_outcome;

/* How a leg stands after a step. `place` is set as in an outcome. */
ym_verdict ym_leg_judge(ym_side_leg *leg, const ym_land *land, const ym_traits *traits,
                        const yomp_motion *now, ym_supposed world, uint32_t *place);

/* The most frames that a leg may take. */
uint32_t ym_leg_limit(const ym_side_leg *leg, const ym_traits *traits, yomp_vec2 feet);

/* It leaves the dummy and the rig's world as they are at the end. `trail` may be NULL. */
ym_outcome ym_try_leg(ym_rig *rig, const ym_land *land, ym_side_leg leg, ym_dummy *dummy,
                      ym_points *trail);

#endif

/* What a body's figures say that it can do. These are estimates, which propose plans and steer.
 * Only stepping the body proves anything.
 *
 * Everywhere in this folder y points down, whichever way the course's does. */
#ifndef YM_TRAITS_H
#define YM_TRAITS_H

#include <yomp/body.h>

#include "geometry/vec.h"

/* How a body changes speed sideways, on the ground or in the air. */
typedef struct ym_grip {
    double push;    /* speed gained in a step with a key */
    double top;     /* the speed that it settles at */
    double coast;   /* 1 / twice its braking with no key; 0 if it has none */
    double counter; /* the same with the opposite key */
    double glide;   /* distance for each unit of speed that drag alone stops it in; 0 if none */
    double dt;
    bool slippery; /* it takes the opposite key to stop */
} ym_grip;

typedef struct ym_traits {
    yomp_body_def figures;
    ym_grip ground, air;
    double dt, width, height;
    double rise, rise_time; /* of one jump */
    double fall_gravity;
    double late_speed; /* the falling speed of the latest useful air jump */
    double run_up;     /* from rest to nearly top speed */
    double slop;       /* a length too small to matter */
    double stretch;    /* about the longest node */
    double still;      /* a speed that counts as rest */
    uint32_t air_jumps;
    bool holds; /* a held jump goes higher than a tapped one */
} ym_traits;

ym_traits ym_traits_of(const yomp_body_def *figures);

/* Seconds until the feet fall back to `rise` above where they left, after `jumps` jumps in all.
 * Negative if they never get that high. With `late`, air jumps wait as long as they can. */
double ym_time_aloft(const ym_traits *traits, double rise, uint32_t jumps, bool late);

/* Seconds to fall `depth`, starting downwards at `speed`. */
double ym_fall_time(const ym_traits *traits, double depth, double speed);

static inline double ym_stop_with(const ym_grip *grip, double braking, double speed) {
    double braked = ym_max(0, speed * (speed * braking - 0.5 * grip->dt));
    if (grip->glide == 0) return braking > 0 ? braked : speed * 1e6;
    double dragged = speed * grip->glide;
    if (braking == 0) return dragged;
    return braked > 0 ? braked * dragged / (braked + dragged) : 0;
}

/* How far it goes before it stops, as it would choose to. */
static inline double ym_stop_distance(const ym_grip *grip, double speed) {
    return ym_stop_with(grip, grip->slippery ? grip->counter : grip->coast, speed);
}

/* The key that brings a body to rest within `near` of a place `ahead` of it. Unless it is
 * slippery, it brakes by letting go, and uses the opposite key only to save `overshoot`. */
yomp_keys ym_steer(const ym_grip *grip, double ahead, double speed, double near, double overshoot);

static inline yomp_keys ym_key_towards(double way) {
    return way > 0 ? YOMP_KEY_RIGHT : way < 0 ? YOMP_KEY_LEFT : 0;
}

static inline int8_t ym_way_of(double ahead) {
    return (int8_t)((ahead > 0) - (ahead < 0));
}

#endif

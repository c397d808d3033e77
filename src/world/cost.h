/* The one cost rule, and the limits on which lines are legal. Every planner prices through here.
 *
 *     cost = sum of multiplier x length over terrain + sum of surcharges over breakables
 *
 * A stretch is an unbroken run in which the disc overlaps live breakables. It is shallow unless
 * its length inside them reaches the shorter side of one that it crosses. */
#ifndef YM_COST_H
#define YM_COST_H

#include "world/clearance.h"

/* All that changes a body's route. */
typedef struct ym_mover {
    double radius;
    double length_per_hp; /* speed / dps under time pricing, else 0 */
    bool armed;
} ym_mover;

ym_mover ym_mover_of(const yomp_world *world, double radius, double speed, double dps);

static inline bool ym_same_mover(ym_mover a, ym_mover b) {
    return a.radius == b.radius && a.length_per_hp == b.length_per_hp && a.armed == b.armed;
}

/* The kinds of shape that it cannot pass. */
static inline uint32_t ym_walls_of(ym_mover mover) {
    return mover.armed ? YM_SOLIDS : YM_OBSTACLES;
}

/* A breakable that the disc overlaps on one leg of a line. Lengths are from the leg's start. */
typedef struct ym_contact {
    uint32_t shape;
    ym_span overlap;
    double entry, depth; /* of the axis in the rectangle; a depth of 0 is no crossing */
} ym_contact;

/* Scratch for tracing, which also holds the last leg's contacts, in the order met. */
typedef struct ym_tracer {
    ym_memory *memory;
    YM_ARRAY(ym_contact) contacts;
    ym_numbers cuts;
    const ym_numbers *hp; /* by slot, to price with; NULL for the live ones */
} ym_tracer;

static inline double ym_priced_hp(const yomp_world *world, const ym_tracer *tracer, uint32_t slot) {
    return tracer->hp && slot < tracer->hp->count ? tracer->hp->items[slot]
                                                  : world->shapes.items[slot].hp;
}

void ym_tracer_release(ym_tracer *tracer);

typedef struct ym_stretch {
    double billed; /* length inside rectangles */
    double needed; /* the least shorter side among those crossed; INFINITY with none */
} ym_stretch;

/* One straight leg, as far as it does not depend on hp. */
typedef struct ym_leg {
    double length;
    double ground; /* the terrain's part of the cost */
    /* The stretches under way at its two ends. If one covers the whole leg, it is `head`. */
    ym_stretch head, tail;
    bool starts_buried, ends_buried, buried_throughout;
    bool on_seam;     /* it runs along a side that two breakables share */
    uint32_t shallow; /* stretches that begin and end in the leg, and are shallow */
} ym_leg;

/* The multiplier at a point that is on no border. */
double ym_multiplier_at(const yomp_world *world, yomp_vec2 point);

/* `tracer->cuts` rise from 0 to a length. One outside that range is dropped. */
void ym_cuts_begin(ym_tracer *tracer, double length);
void ym_cuts_insert(ym_tracer *tracer, double cut);

/* Cuts a leg where it meets sides of some kinds. True if it runs along one. */
bool ym_cut_leg(const yomp_world *world, ym_tracer *tracer, const ym_capsule *leg, uint32_t kinds);

double ym_ground_cost(const yomp_world *world, ym_tracer *tracer, yomp_vec2 from, yomp_vec2 to);

/* The same with no scratch, for a leg that meets few borders. Past 62 it is only an estimate. */
double ym_short_ground_cost(const yomp_world *world, yomp_vec2 from, yomp_vec2 to);

/* Solids are not looked at: see ym_is_clear(). */
ym_leg ym_trace_leg(const yomp_world *world, ym_tracer *tracer, yomp_vec2 from, yomp_vec2 to,
                    double clearance);

/* What a breakable of `hp` adds for a line that is `depth` inside it and answers for `share` of
 * its fall. */
static inline double ym_surcharge(const yomp_world *world, ym_mover mover, double hp, double depth,
                                  double share) {
    return world->def.pricing == YOMP_PRICING_TIME ? hp * mover.length_per_hp * share
                                                   : hp / 10 * depth;
}

/* A leg pays half for meeting a breakable and half for leaving it, so that one met over several
 * legs is paid once, in either direction. */
static inline double ym_contact_share(const ym_contact *contact, const ym_leg *leg) {
    return (contact->overlap.begin > 0 ? 0.5 : 0) + (contact->overlap.end < leg->length ? 0.5 : 0);
}

/* The whole cost of the leg just traced. */
double ym_leg_cost(const yomp_world *world, const ym_tracer *tracer, const ym_leg *leg,
                   ym_mover mover);

/* How much of a real breach a stretch is: 1 or more is enough. */
double ym_stretch_share(const yomp_world *world, ym_stretch stretch);

/* Counts a line's shallow stretches, leg by leg. */
typedef struct ym_stretch_count {
    ym_stretch open;
    bool is_open;
    uint32_t shallow;
} ym_stretch_count;

void ym_count_stretches(const yomp_world *world, ym_stretch_count *count, const ym_leg *leg);

/* Whether a point's line passes through a solid, or between two obstacles that share a side. */
bool ym_point_is_blocked(const yomp_world *world, ym_tracer *tracer, yomp_vec2 from, yomp_vec2 to,
                         uint32_t walls);

#endif

/* A crowd's insides. A step runs, in order:
 *
 *     edits.c    who is under a new shape, and whose route it spoils
 *     manager.c  fields and searches, within their budgets
 *     follow.c   where each unit wants to go, or what it attacks
 *     avoid.c    where it can go, among walls and neighbours
 *     step.c     damage, movement and arrivals
 */
#ifndef YM_CROWD_H
#define YM_CROWD_H

#include "crowd/groups.h"
#include "crowd/route.h"
#include "flow/sharpen.h"
#include "flow/steer.h"
#include "geometry/point_index.h"
#include "visibility/planner.h"

#include <yomp/crowd.h>

/* What a unit steers by. */
typedef enum ym_guide {
    YM_UNGUIDED,
    YM_OWN_PATH,
    YM_GIVEN_LINE, /* the game's */
    YM_FIELD       /* its route, if it has one, is a lead */
} ym_guide;

typedef struct ym_unit_data {
    yomp_vec2 position, velocity;
    yomp_vec2 wanted; /* the velocity that it would have alone */
    float urge[2];    /* the same after giving way, which those behind it give way to in turn */
    yomp_vec2 shove;  /* what remains of the game's pushes */
    double radius, speed, range, dps;
    double remaining; /* cost */
    uint64_t user;
    ym_route route;
    yomp_id attacked; /* the last breakable that it began to attack */

    uint32_t slot;
    uint32_t approached; /* the slot of the last breakable that it left its line for */
    uint32_t gathering;  /* the group of all sent to its target; YM_NONE with no order */
    uint32_t flock;      /* the group of those among them that could share a field, or YM_NONE */
    uint32_t builds;     /* of its flock's field, when it last looked */

    float room;           /* it is at least this far from touching any obstacle */
    float best_remaining; /* since `stalled` was last 0 */
    float stalled;        /* seconds without progress; at rest, since it was last stirred */
    float squeezing;      /* seconds for which it may yet slide through others */
    float settled_at;     /* its distance from the goal when it arrived */
    uint8_t state;        /* a yomp_unit_state */
    uint8_t guide;
    uint8_t outcome; /* of its path */
    uint8_t waited;  /* steps, for a field */
    bool flying, partial, external;
    bool wants_plan;    /* it goes on as it was meanwhile */
    bool must_review;   /* it looks over its route in this step, out of turn */
    bool is_outdated;   /* its guide is for an earlier order, and serves until there is a new one */
    bool off_field;     /* this build of the field has no way from here */
    bool has_sharpened; /* it has tried that with this build of the field */
    bool keeps_lead;    /* its lead is sharpened, and goes all the way */
    bool hugs_wall;     /* one was within a stride in the last step */
    bool is_trapped;    /* it is external, and well inside an obstacle's margin */
    bool goal_moved;    /* its path's */
    bool was_jostled, was_patient; /* since it last made progress */
    bool strayed;                  /* it may have left its line since the last review */
    bool evicted; /* it may have been moved from its place, other than by its own gathering */
    bool crowded, meets_settled, queues; /* as in its last ym_choice */
    bool announced_arrival, announced_failure;
} ym_unit_data;

/* What avoidance needs of a unit. These are kept in the index's order, so neighbours lie close. */
typedef struct ym_body {
    yomp_vec2 position;
    float velocity[2], wanted[2], urge[2];
    float radius;
    float calm; /* at rest, its `stalled`; else 0 */
    float rank; /* the lower goes first */
    uint32_t gathering;
    bool flying, at_rest, fixed, squeezes;
    bool is_returning; /* to where it had arrived. It evicts no one, or two could take turns for
                          good */
} ym_body;

/* What avoidance decides for a unit, and sees about it. */
typedef struct ym_choice {
    yomp_vec2 velocity;
    float urge[2];
    float calm;         /* at rest: its `stalled`, less if a neighbour has been stirred since */
    bool has_company;   /* some neighbour is near enough to heed */
    bool crowded;       /* one is within its radius */
    bool meets_settled; /* it touches one of its gathering that has arrived */
    bool queues;        /* behind one that attacks, or that goes its way and goes first */
    bool is_passed;     /* it rests, and another is getting by */
} ym_choice;

struct yomp_crowd {
    ym_memory memory;
    yomp_world *world;
    yomp_crowd_def def;

    ym_ids ids; /* a slot's value is its unit's index */
    YM_ARRAY(ym_unit_data) units;
    ym_groups groups;
    YM_ARRAY(yomp_event) events;
    bool events_are_out; /* false after a failed step, whose events the next one reports */
    uint64_t edits_seen;
    uint32_t steps;
    /* How far the present step has come, so that one that fails goes on from there when tried
     * again. */
    uint64_t field_work_left, search_work_left;
    bool has_planned;

    ym_planner planner;
    ym_shared_graph *graph; /* held while a search is under way */
    yomp_id searcher;
    uint64_t search_outline;
    uint32_t search_restarts;
    uint32_t next_searcher, next_flock; /* turns go round, so none starves */
    yomp_path scratch;

    ym_point_index index;
    YM_ARRAY(ym_body) bodies;
    YM_ARRAY(ym_choice) choices; /* by body */
    bool index_is_current;       /* but for `index_slack` of movement since */
    double index_slack;
    double dt, widest, longest_stride; /* of the present step */
};

/* Pushed or making way, a unit may go this much faster than its speed. */
#define YM_HASTE 1.2

static inline ym_mover ym_unit_mover(const yomp_crowd *crowd, const ym_unit_data *unit) {
    return ym_mover_of(crowd->world, unit->radius, unit->speed, unit->dps);
}

static inline yomp_id ym_unit_id(const yomp_crowd *crowd, const ym_unit_data *unit) {
    return ym_ids_name(&crowd->ids, unit->slot);
}

static inline ym_box ym_unit_target(const yomp_crowd *crowd, const ym_unit_data *unit) {
    return crowd->groups.items.items[unit->gathering].target;
}

/* NULL if its flock has none that is ready. */
static inline const yomp_field *ym_unit_field(const yomp_crowd *crowd, const ym_unit_data *unit) {
    const yomp_field *field =
        unit->flock == YM_NONE ? NULL : crowd->groups.items.items[unit->flock].field;
    return field && field->is_ready ? field : NULL;
}

/* Its range when it has no more: a path to an attack may end off a corner. */
static inline double ym_arms_length(const yomp_crowd *crowd, const ym_unit_data *unit) {
    return ym_standoff(crowd->world, unit->radius) * 1.42 + 4 * crowd->world->skin;
}

static inline bool ym_is_travelling(const ym_unit_data *unit) {
    return unit->state != YOMP_UNIT_IDLE && unit->state != YOMP_UNIT_ARRIVED;
}

/* It finds its own way, until the field is built again. */
static inline void ym_leave_field(ym_unit_data *unit) {
    unit->guide = YM_OWN_PATH;
    unit->off_field = unit->wants_plan = true;
}

/* crowd.c */
yomp_status ym_find_unit(const yomp_crowd *crowd, yomp_id id, ym_unit_data **unit,
                         yomp_error *error);
/* Where it plans from: the game may have left an external unit inside a margin. */
yomp_vec2 ym_unit_footing(const yomp_crowd *crowd, const ym_unit_data *unit);
/* Moves it to the nearest place where it fits, and says whether that is elsewhere. */
bool ym_unit_make_fit(const yomp_crowd *crowd, ym_unit_data *unit);

/* events.c. Room is made before whatever an event reports is done, so that none is lost. */
bool ym_room_for_events(yomp_crowd *crowd, uint32_t count);
/* `unit` may be NULL, and `shape` YM_NONE. */
yomp_event *ym_announce(yomp_crowd *crowd, yomp_event_kind kind, const ym_unit_data *unit,
                        uint32_t shape);

/* orders.c */
void ym_drop_order(yomp_crowd *crowd, ym_unit_data *unit);
void ym_plan_afresh(ym_unit_data *unit);

/* given_line.c. Makes `crowd->scratch.points`, which start at the unit, its route, unless they are
 * blocked. `attacked` is a breakable that they end at, or 0. */
bool ym_load_given_line(yomp_crowd *crowd, ym_unit_data *unit, yomp_id attacked);

/* edits.c */
void ym_notice_edits(yomp_crowd *crowd);

/* manager.c */
void ym_manage_paths(yomp_crowd *crowd);
void ym_end_search(yomp_crowd *crowd);

/* follow.c */
void ym_follow(yomp_crowd *crowd, ym_unit_data *unit);

/* breach.c. True if the unit is approaching or attacking, and so has its `wanted`. */
bool ym_handle_breach(yomp_crowd *crowd, ym_unit_data *unit);

/* arrive.c. After it has moved: whether it is there, stuck, or out of its place. */
void ym_take_stock(yomp_crowd *crowd, ym_unit_data *unit);
/* Sets it moving again, whether it had arrived or not. */
void ym_set_off(yomp_crowd *crowd, ym_unit_data *unit);

/* avoid.c. A yomp_task over the bodies, which writes only their own choices and `room`. */
void ym_avoid(void *crowd, uint32_t begin, uint32_t end);

#endif

/* A crowd's insides. A step runs, in order:
 *
 *     edits.c    who is under a new shape, and whose route it spoils
 *     manager.c  fields and searches, within their budgets
 *     follow.c   where each unit wants to go, or what it attacks              (on any thread)
 *     avoid.c    where it can go, among walls and neighbours; then it walks   (on any thread)
 *     step.c     the chores that this leaves: damage, arrivals, and help for those held up
 */
#ifndef YM_CROWD_H
#define YM_CROWD_H

#include "base/fixed_memory.h"
#include "crowd/errand.h"
#include "crowd/groups.h"
#include "crowd/pairs.h"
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

/* What every step reads comes first, for the cache's sake. */
typedef struct ym_unit_data {
    yomp_vec2 position, velocity;
    yomp_vec2 wanted; /* the velocity that it would have alone */
    yomp_vec2 shove;  /* what remains of the game's pushes */
    double radius, speed;
    double remaining; /* cost */
    float urge[2];    /* in tiles: `wanted` after giving way, which others give way to in turn */

    uint32_t slot;
    uint32_t gathering; /* the group of all sent to its target; YM_NONE with no order */
    /* The group of like units with its aim, who could share a field, or YM_NONE. The aim is its
     * target, or for a chaser, where that lately was. */
    uint32_t flock;
    uint32_t errand; /* index + 1, or 0 */

    float room;           /* it is at least this far from touching any obstacle */
    float best_remaining; /* since `stalled` was last 0 */
    float record;         /* the least `remaining` on this plan */
    float borrowed_rank;  /* from one who presses it, or INFINITY */
    float wariness;       /* of oncoming traffic; from 1 on, it keeps fully to its side */
    float drift;          /* from its aim to its target */
    /* These are in seconds. */
    float stalled;     /* without progress; at rest, since it was last stirred */
    float fruitless;   /* since `record` was beaten */
    float blocked;     /* held up by those who should give way to it */
    float insisting;   /* left, in which those it presses borrow its rank */
    float favour_left; /* in which it goes before all who are not favoured */

    uint8_t state; /* a yomp_unit_state */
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
    bool is_in_open;    /* `wanted` is its field's blend */
    bool may_carry_on;  /* its last velocity will do for one more step */
    bool hugs_wall;     /* one was within a stride in the last step */
    bool is_trapped;    /* it is external, and well inside an obstacle's margin */
    bool goal_moved;    /* its path's */
    bool was_jostled;   /* since it last made progress */
    bool strayed;       /* it may have left its line since the last review */
    bool evicted;       /* it may have been moved from its place, other than by its own gathering */
    bool crowded;       /* another was within its radius in the last step */
    bool begins_attack; /* and has yet to say so */
    bool announced_arrival, announced_failure, announced_stuck;

    ym_route route;
    double range, dps;
    uint64_t user;
    yomp_id attacked;    /* the last breakable that it began to attack */
    uint32_t approached; /* the slot of the last breakable that it left its line for */
    uint32_t builds;     /* of its flock's field, when it last looked */
    uint32_t blocker;    /* the index of who stood in its way, for YM_NEEDS_WAY */
    uint32_t ordered_at; /* the step of its last order */
    float favoured_for;  /* seconds so far */
    float settled_at;    /* its distance from the goal when it arrived */
} ym_unit_data;

typedef YM_ARRAY(ym_unit_data) ym_unit_list;

/* What the calling thread needs of every unit between the two shared passes. */
typedef struct ym_whereabouts {
    yomp_vec2 position;
    float radius, speed;
} ym_whereabouts;

/* What a shared pass leaves to the calling thread, because it touches more than the unit. */
enum {
    YM_UNDONE = 1, /* the pass has yet to deal with it */
    YM_BEGINS_ATTACK = 2,
    YM_STRIKES = 4,
    YM_ARRIVES = 8,
    YM_GOES_BACK = 16, /* to where it had arrived */
    YM_NEEDS_WAY = 32,
    YM_IS_STUCK = 64,
    YM_CATCHES_UP = 128, /* with its target */
    YM_WANTS_PLAN = 256
};

/* Scratch for following. A thread's own cannot grow, and leaves a unit that needs more undone. */
typedef struct ym_follower {
    const yomp_crowd *crowd;
    ym_tracer *tracer;
    yomp_path *line;
} ym_follower;

struct yomp_crowd {
    ym_memory memory;
    yomp_world *world;
    yomp_crowd_def def;

    ym_ids ids; /* a slot's value is its unit's index */
    ym_unit_list units;
    ym_unit_list spare_units; /* what the last restore replaced, for the next to read into */
    ym_groups groups;
    YM_ARRAY(yomp_crowd_event) events;
    bool events_are_out; /* false after a failed step, whose events the next one reports */
    uint64_t edits_seen;
    uint64_t steps;
    bool has_requests; /* some unit may want a plan, or have a new field to look at */
    uint32_t chased;   /* the flock that a chaser last began, which others may join; or YM_NONE */
    uint64_t next_errand_step; /* their searches are spread out */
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
    YM_ARRAY(ym_whereabouts) whereabouts; /* these three are by unit */
    YM_ARRAY(ym_body) bodies;
    YM_ARRAY(uint16_t) chores;
    ym_throng throng;
    ym_pair_finder *find_pairs;
    YM_ARRAY(ym_unit_errand) errands;
    ym_detour_scout *scout;
    bool index_is_current; /* but for `index_slack` of movement since */
    double index_slack;
    double per_tile;              /* 1 over the world's scale */
    double dt, widest, smoothing; /* of the present step */
};

/* In seconds. */
#define YM_LONGEST_STEP 1e6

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

/* Where it plans to. */
static inline ym_box ym_unit_aim(const yomp_crowd *crowd, const ym_unit_data *unit) {
    return crowd->groups.items.items[unit->flock == YM_NONE ? unit->gathering : unit->flock].target;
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

static inline bool ym_is_shoved(const ym_unit_data *unit) {
    return unit->shove.x != 0 || unit->shove.y != 0;
}

/* It has been moved, so how near it had got no longer counts. */
static inline void ym_forget_progress(ym_unit_data *unit) {
    unit->best_remaining = unit->record = INFINITY;
}

/* It finds its own way, until the field is built again. */
static inline void ym_leave_field(ym_unit_data *unit) {
    unit->guide = YM_OWN_PATH;
    unit->off_field = unit->wants_plan = true;
}

/* crowd.c */
yomp_status ym_find_unit(const yomp_crowd *crowd, yomp_id id, ym_unit_data **unit,
                         yomp_error *error);
/* The scratch that a step needs for `count` units, so that a warm one allocates nothing. */
bool ym_crowd_reserve_scratch(yomp_crowd *crowd, uint32_t count);
/* Frees the routes of all but the first `count`. */
void ym_units_truncate(ym_unit_list *units, ym_memory *memory, uint32_t count);
/* Where it plans from: the game may have left an external unit inside a margin. */
yomp_vec2 ym_unit_footing(const yomp_crowd *crowd, const ym_unit_data *unit);
/* Moves it to the nearest place where it fits, and says whether that is elsewhere. */
bool ym_unit_make_fit(const yomp_crowd *crowd, ym_unit_data *unit);

/* events.c. Room is made before whatever an event reports is done, so that none is lost. */
bool ym_room_for_events(yomp_crowd *crowd, uint32_t count);
/* `unit` may be NULL, and `shape` YM_NONE. */
yomp_crowd_event *ym_announce(yomp_crowd *crowd, yomp_crowd_event_kind kind,
                              const ym_unit_data *unit, uint32_t shape);

/* orders.c */
void ym_drop_order(yomp_crowd *crowd, ym_unit_data *unit);
void ym_plan_afresh(yomp_crowd *crowd, ym_unit_data *unit);
/* Whether a chaser's aim is too far from its target by now; and the remedy, which needs room for a
 * group. */
bool ym_lags(const yomp_crowd *crowd, const ym_unit_data *unit);
void ym_catch_up(yomp_crowd *crowd, ym_unit_data *unit);

/* given_line.c. Makes `crowd->scratch.points`, which start at the unit, its route, unless they are
 * blocked. `attacked` is a breakable that they end at, or 0. */
bool ym_load_given_line(yomp_crowd *crowd, ym_unit_data *unit, yomp_id attacked);

/* edits.c */
void ym_notice_edits(yomp_crowd *crowd);

/* manager.c */
void ym_manage_paths(yomp_crowd *crowd);
void ym_end_search(yomp_crowd *crowd);

/* follow.c. False if its scratch was too small: it must then be followed again. */
bool ym_follow(const ym_follower *follower, ym_unit_data *unit);

/* breach.c. True if the unit is approaching or attacking, and so has its `wanted`. */
bool ym_handle_breach(const yomp_crowd *crowd, ym_unit_data *unit);

/* throng.c. Shows a unit to the others; and once all are shown, sorts them by place. */
void ym_show_body(yomp_crowd *crowd, uint32_t index);
void ym_sort_throng(yomp_crowd *crowd);
bool ym_throng_reserve(yomp_crowd *crowd, uint32_t count);
void ym_throng_release(yomp_crowd *crowd);

/* avoid.c. Gives a unit its `velocity`, and fills `pairs`. Of other units it reads only bodies. */
void ym_avoid(const yomp_crowd *crowd, uint32_t index, ym_pairs *pairs);
/* True if it can keep its velocity for this step instead. */
bool ym_carries_on(const yomp_crowd *crowd, ym_unit_data *unit);

/* arrive.c. After it has moved: whether it is there, or out of its place. Gives its chores. */
uint32_t ym_take_stock(const yomp_crowd *crowd, ym_unit_data *unit, const ym_pairs *pairs);
void ym_settle(yomp_crowd *crowd, ym_unit_data *unit);
/* Sets it moving again, whether it had arrived or not. */
void ym_set_off(yomp_crowd *crowd, ym_unit_data *unit);

/* stall.c. Who goes first, and what a unit does when it gets nowhere. */
float ym_rank(const yomp_crowd *crowd, const ym_unit_data *unit);
void ym_note_precedence(const yomp_crowd *crowd, ym_unit_data *unit, const ym_pairs *pairs);
uint32_t ym_watch_progress(const yomp_crowd *crowd, ym_unit_data *unit, const ym_pairs *pairs);
void ym_clear_way(yomp_crowd *crowd, ym_unit_data *unit);
void ym_report_stuck(yomp_crowd *crowd, ym_unit_data *unit);

/* errand.c. Each is false if it finds no such errand. */
bool ym_send_aside(yomp_crowd *crowd, ym_unit_data *unit, const ym_unit_data *passer);
bool ym_send_round(yomp_crowd *crowd, ym_unit_data *unit);
/* False once the errand is over. Else the unit has its `wanted`. */
bool ym_follow_errand(const ym_follower *follower, ym_unit_data *unit);
/* After it has moved. */
void ym_advance_errand(const yomp_crowd *crowd, ym_unit_data *unit);

#endif

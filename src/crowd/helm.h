/* The inside of a helm. It knows the crowd by its public calls alone. */
#ifndef YM_HELM_H
#define YM_HELM_H

#include "base/error.h"
#include "world/clearance.h"

#include <yomp/helm.h>

typedef struct ym_steered {
    yomp_id unit;
    yomp_steering steering; /* without its points */
    ym_points points;
    yomp_steering_info state;
    double speed;      /* its own, while the steering changes it */
    bool has_order;    /* to `state.aim` */
    bool is_orphaned;  /* its target has been removed */
    double pause;      /* seconds until it may give an order that costs a search */
    uint32_t leg;      /* of a patrol; those of the way back count on from the last */
    yomp_vec2 heading; /* of its formation */
    uint32_t rank;     /* in its leader's file, from 0 */
    double spread, spread_strength;
    yomp_vec2 nudge; /* by separation, in this step */
} ym_steered;

struct yomp_helm {
    ym_memory memory;
    yomp_crowd *crowd;
    const yomp_world *world;
    YM_ARRAY(ym_steered) units; /* by rising id */
    YM_ARRAY(yomp_id) near;
};

/* One unit's share of a step. */
typedef struct ym_helm_turn {
    yomp_helm *helm;
    ym_steered *steered;
    yomp_unit_info unit;
    yomp_unit_info target; /* for a point, only its position and velocity are set */
    double dt;
    yomp_error *error;
} ym_helm_turn;

static inline bool ym_helm_sees_way(const ym_helm_turn *turn, yomp_vec2 from, yomp_vec2 to) {
    const yomp_world *world = turn->helm->world;
    /* One that stands against a wall must be able to leave it. */
    return ym_is_clear(world, from, to, ym_max(turn->unit.radius - world->skin, world->hair),
                       YM_OBSTACLES);
}

/* steering.c */
yomp_status ym_helm_drive(ym_helm_turn *turn);
/* Makes for a point: straight if it can, and else by a path, which it renews now and then. */
yomp_status ym_helm_head_for(ym_helm_turn *turn, yomp_vec2 aim);
yomp_status ym_helm_set_pace(ym_helm_turn *turn, double speed);

/* formation.c. Joining and leaving keep the ranks of a leader's followers. */
yomp_status ym_formation_keep_place(ym_helm_turn *turn);
void ym_formation_join(yomp_helm *helm, ym_steered *follower);
void ym_formation_leave(yomp_helm *helm, const ym_steered *follower);

/* separation.c */
yomp_status ym_helm_keep_apart(yomp_helm *helm, double dt, yomp_error *error);

#endif

/* A helm steers units of a crowd by standing orders: seek, arrive, flee, pursue, patrol, keep a
 * place in a formation, and keep apart. It works through the crowd's own orders, so steered units
 * still plan round walls and avoid each other. Step it before each step of the crowd. */
#ifndef YOMP_HELM_H
#define YOMP_HELM_H

#include "crowd.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct yomp_helm yomp_helm;

/* It takes its memory where the crowd does. */
YOMP_API yomp_status yomp_helm_create(yomp_crowd *crowd, yomp_helm **helm, yomp_error *error);

/* It does not touch the crowd, so that may be gone already. */
YOMP_API void yomp_helm_destroy(yomp_helm *helm);

typedef int32_t yomp_steering_kind;
enum {
    YOMP_STEER_NONE = 0,     /* the game gives the unit its orders */
    YOMP_STEER_SEEK = 1,     /* go to the target at full speed */
    YOMP_STEER_ARRIVE = 2,   /* the same, but slow down over the last `distance` */
    YOMP_STEER_FLEE = 3,     /* get `distance` away from it, and stay so */
    YOMP_STEER_PURSUE = 4,   /* go to where it will be by then, at most `foresight` seconds on */
    YOMP_STEER_PATROL = 5,   /* follow `points`, leaving out any that cannot be reached */
    YOMP_STEER_FORMATION = 6 /* keep to `offset` from it, or where there is no room, file behind */
};

typedef struct yomp_steering {
    uint32_t struct_size;
    yomp_steering_kind kind;
    /* The target is this unit, or with 0, `point`, which moves at `velocity`. A unit whose target
     * has been removed halts. */
    yomp_id unit;
    yomp_vec2 point, velocity;
    double distance;  /* default 2 x scale to arrive, and 8 x scale to flee */
    double foresight; /* default 2 */

    /* In a formation, x is ahead of the leader, and y is a quarter turn on, from x towards y. */
    yomp_vec2 offset;
    yomp_vec2 facing; /* the leader's until it moves, if it has no followers yet; default 1, 0 */
    double turning;   /* the formation's, in degrees a second; default 120 */
    double haste;     /* times its own speed that it may go at to catch up; default 1.5 */

    const yomp_vec2 *points; /* copied */
    uint32_t point_count;
    bool loops; /* else back and forth; default false */
    uint8_t reserved[3];
} yomp_steering;

YOMP_API void yomp_steering_init(yomp_steering *steering, size_t struct_size, const yomp_helm *helm,
                                 yomp_steering_kind kind);
static inline yomp_steering yomp_default_steering(const yomp_helm *helm, yomp_steering_kind kind) {
    yomp_steering steering;
    yomp_steering_init(&steering, sizeof steering, helm, kind);
    return steering;
}

/* Replaces a unit's steering. A game may repeat it every frame, with a target that has moved.
 * Ending one halts the unit, and gives it back the speed that it had. Removed units are dropped. */
YOMP_API yomp_status yomp_helm_steer(yomp_helm *helm, yomp_id unit, const yomp_steering *steering,
                                     yomp_error *error);

/* On top of any steering or order, each unit whose centre is within `radius` pushes this one away:
 * not at all at that distance, and rising to `strength` times its speed at none. It is never pushed
 * into a wall, nor faster than its speed. A radius of 0 ends it. */
YOMP_API yomp_status yomp_helm_separate(yomp_helm *helm, yomp_id unit, double radius,
                                        double strength, yomp_error *error);

/* If memory runs out, some units keep their last orders until the next step. */
YOMP_API yomp_status yomp_helm_step(yomp_helm *helm, double dt, yomp_error *error);

typedef struct yomp_steering_info {
    uint32_t struct_size;
    yomp_steering_kind kind;
    yomp_vec2 aim; /* where it is making for */
    /* Of a follower: from 0 with its offset in use, to 1 in single file. */
    double squeeze;
    uint32_t waypoint; /* of a patrol */
    bool there;        /* it has arrived, is far enough away, or is in its place */
    bool no_way;       /* or its target has been removed */
    uint8_t reserved[2];
} yomp_steering_info;

YOMP_API yomp_status yomp_helm_get_unit(const yomp_helm *helm, yomp_id unit,
                                        yomp_steering_info *info, yomp_error *error);

#ifdef __cplusplus
}
#endif
#endif

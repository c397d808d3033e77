/* A goal as the places where a body can really stand. */
#ifndef YM_GOAL_H
#define YM_GOAL_H

#include "world/cost.h"

typedef struct ym_goal {
    ym_box area; /* any free point in it will do; a point is a box of no size */
    /* Free points of the area, at least one in each part that can be walked into: where its border
     * meets an obstacle. None if the body fits nowhere. */
    ym_points anchors;
    bool moved; /* nothing asked for was free, so the goal is the nearest point that is */
} ym_goal;

/* Sets the goal to the free part of `area`, which may be nothing. */
void ym_goal_set(ym_goal *goal, const yomp_world *world, ym_tracer *tracer, ym_box area,
                 double radius);

/* The same, but falls back on the nearest free point; among equals, the nearest to `toward`. */
void ym_goal_set_near(ym_goal *goal, const yomp_world *world, ym_tracer *tracer, ym_box area,
                      double radius, yomp_vec2 toward);

static inline bool ym_is_area(ym_box goal) {
    return !ym_same(goal.min, goal.max);
}

/* A move to a free point that is only the skin's is not worth reporting. */
static inline bool ym_really_moved(const yomp_world *world, yomp_vec2 from, yomp_vec2 to) {
    return ym_distance(from, to) > 3 * world->skin;
}

#endif

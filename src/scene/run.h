/* The inside of a run. */
#ifndef YM_RUN_H
#define YM_RUN_H

#include "base/memory.h"

#include <yomp/run.h>

/* Coming back this often, a character may retrace its way and count that as progress. */
enum { YM_MOST_FRESH_STARTS = 8 };

/* What the runner keeps about a unit, beside what it reports. */
typedef struct ym_runner {
    yomp_id unit;      /* 0 once it has left the crowd */
    bool leaves;       /* its goal is a rectangle */
    yomp_vec2 rest;    /* where it was when it last counted as moving */
    double least_cost; /* that it has had left to go */
} ym_runner;

struct yomp_run {
    ym_memory memory;
    yomp_run_def def;
    struct ym_side_run *side; /* in side view, instead of the next two */
    yomp_world *world;
    yomp_crowd *crowd;
    struct ym_agents *agents; /* or NULL */

    YM_ARRAY(yomp_run_spawn) spawns;
    YM_ARRAY(yomp_run_unit) units;
    YM_ARRAY(ym_runner) runners;       /* in step with `units` */
    YM_ARRAY(yomp_run_loss) losses;    /* has room for every breakable */
    YM_ARRAY(yomp_crowd_event) events; /* scratch */

    yomp_run_state state;
    char reason[512];
    uint32_t item_count;      /* of its scene */
    uint64_t layout;          /* of its scene's items, which a snapshot must have too */
    uint32_t scene_shape_ids; /* how many ids its world gave out for the scene */
    double step;              /* seconds in a frame */
    uint32_t frame, arrived_count, agent_count, deaths, returns;
    uint32_t restless_frame; /* the last in which a unit bound for a point had not settled */
    uint32_t progress_frame; /* the last in which anyone got nearer or did damage */
    double cheapest_ground;  /* the least multiplier in the scene, and at most 1 */
    bool crowd_ahead;        /* the crowd has stepped, but memory ran out before it was read */
    uint64_t hash;
};

/* Ends a playing run if it is won, or out of time or patience. */
void ym_run_judge(yomp_run *run, bool won);

yomp_status ym_top_run_set_up(yomp_run *run, const yomp_scene *scene, yomp_error *error);
yomp_status ym_top_run_step(yomp_run *run, yomp_error *error);

/* Brings `units` up to date with the crowd, and decides whether the run is over. */
yomp_status ym_top_run_observe(yomp_run *run, yomp_error *error);

#endif

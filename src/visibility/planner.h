/* Answers one request, in as many slices as it is given: it frees the ends, searches while watching
 * for a seal, refines the best routes, and falls back on an attack or a partial path. */
#ifndef YM_PLANNER_H
#define YM_PLANNER_H

#include "roadmap/reroute.h"
#include "visibility/search.h"
#include "world/seal.h"

enum { YM_MOST_ROUTES = 5 };

typedef enum ym_planner_stage {
    YM_PLAN_BEGIN,
    YM_PLAN_SEARCH,  /* for a first route */
    YM_PLAN_COMPARE, /* with those that cost nearly the same */
    YM_PLAN_FALL_BACK,
    YM_PLAN_DONE
} ym_planner_stage;

/* Another goal, for when the real one is sealed off. */
typedef struct ym_substitute {
    ym_box area;
    uint32_t breakable; /* the one to attack from there, or YM_NONE */
} ym_substitute;

/* Enough to tell whether a route is just another that is already refined. */
typedef struct ym_route_sketch {
    uint64_t crossed; /* a hash of the rectangles */
    yomp_vec2 middle;
} ym_route_sketch;

typedef struct ym_planner {
    ym_memory *memory;
    const yomp_world *world;
    ym_tracer tracer;
    ym_search search;
    ym_seal seal;
    ym_refiner refiner;
    ym_rerouter rerouter;

    ym_request request;
    /* A search that outlasts a slice keeps the hp that it began with. So these two and the request
     * are all its state: the rest comes again by running it that far. */
    ym_numbers hp;
    uint64_t work_to_redo;
    uint64_t listings; /* the world's, which the rest points into */

    ym_planner_stage stage;
    yomp_outcome outcome; /* what a route to the present goal would be */
    yomp_vec2 start;
    ym_goal goal;
    bool goal_moved;
    uint32_t attacked;

    bool is_watching; /* the seal is being tested beside the search */
    uint32_t anchors_sealed;
    uint64_t next_watch; /* the search's work at which the seal has its next turn */

    YM_ARRAY(ym_substitute) substitutes;
    ym_heap nearest_substitutes;
    double reach; /* from the goal, within which all substitutes are listed */

    double limit; /* routes that cost more are not worth refining */
    ym_route_sketch sketches[YM_MOST_ROUTES];
    uint32_t sketch_count, routes_seen;
    yomp_path path, rival;
    ym_heap rival_stops; /* of a field's, to be tried */
} ym_planner;

/* `planner` must be zeroed, and may not move afterwards. */
void ym_planner_open(ym_planner *planner, const yomp_world *world, ym_memory *memory);
void ym_planner_close(ym_planner *planner);

void ym_planner_begin(ym_planner *planner, const ym_request *request);

/* Spends about `budget`, and leaves the answer so far in `path`. The search's reader must be on the
 * mover's graph, and no shape may have come or gone since ym_planner_begin(). */
void ym_planner_run(ym_planner *planner, uint64_t budget);

/* Drops all but its state. The next run begins by getting back to where it was. */
void ym_planner_rewind(ym_planner *planner);

/* Whether it has done work that still holds, with the graph that it has been reading. */
static inline bool ym_planner_is_warm(const ym_planner *planner) {
    return planner->stage != YM_PLAN_BEGIN && planner->listings == planner->world->listings;
}

uint64_t ym_planner_work(const ym_planner *planner);

/* Walls nearer than this to each other stop a body for certain... */
static inline double ym_closed_gap(const yomp_world *world, double radius) {
    return 2 * ym_clearance(world, radius);
}

/* ...and walls at least this far apart never do. */
double ym_open_gap(const yomp_world *world, double radius);

/* In rivals.c. Between the beginning and the end, each line put in `rival` and weighed becomes
 * `path` if it is the best yet once refined. A taut line among solids needs no straightening. */
void ym_rivals_begin(ym_planner *planner);
void ym_rivals_weigh(ym_planner *planner, double tie, bool is_taut);
void ym_rivals_end(ym_planner *planner, const ym_roadmap *roadmap);
bool ym_rivals_suffice(const ym_planner *planner);

/* How much dearer than the first route another may be, and still win. */
double ym_rivals_margin(const ym_planner *planner, double cost);

/* In fallback.c. Sets the next goal worth trying, or ends the plan with its reason. */
void ym_planner_fall_back(ym_planner *planner);

/* Searches for `planner->goal`, less the anchors known to be sealed off. */
void ym_planner_aim(ym_planner *planner);

void ym_planner_give_up(ym_planner *planner, const char *reason);

#endif

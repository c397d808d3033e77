/* The request that every planner takes, and the path that it returns. */
#ifndef YM_PATH_H
#define YM_PATH_H

#include "world/cost.h"

#include <yomp/path.h>

/* In tiles. */
#define YM_DEFAULT_RADIUS 0.3
#define YM_DEFAULT_SPEED 3
/* In hp a second. */
#define YM_DEFAULT_DPS 20

/* A checked yomp_path_def. */
typedef struct ym_request {
    ym_mover mover;
    yomp_vec2 from;
    ym_box to; /* a point is a box of no size */
    bool partial;
} ym_request;

yomp_status ym_read_request(const yomp_world *world, const yomp_path_def *def, ym_request *request,
                            yomp_error *error);

/* Checks a goal's centre and size, and makes its box. */
yomp_status ym_read_goal(const yomp_world *world, yomp_vec2 center, yomp_vec2 size, ym_box *goal,
                         yomp_error *error);

/* Checks a line of the game's own. */
yomp_status ym_check_line(const yomp_world *world, const yomp_vec2 *points, uint32_t count,
                          yomp_error *error);

typedef struct ym_breach {
    yomp_breach listed;
    ym_box box;
    uint32_t slot;
    uint32_t leg;    /* the first on which the disc touches it; leg i starts at point i */
    yomp_vec2 touch; /* where the disc's centre then is */
} ym_breach;

struct yomp_path {
    yomp_path_info info; /* but for the two counts */
    ym_points points;
    YM_ARRAY(ym_breach) breaches;
    double radius;
    double marker; /* a size for drawing its ends */
};

/* Empties a path, keeping its memory. */
void ym_path_reset(yomp_path *path, yomp_outcome outcome, const char *reason);
void ym_path_release(yomp_path *path, ym_memory *memory);

/* Adds a point, unless it repeats the last. */
void ym_extend_line(ym_points *line, ym_memory *memory, yomp_vec2 point);

/* Works out the cost, length and breaches of `path->points`. Breakables count from `clearance`. */
void ym_path_tally(yomp_path *path, const yomp_world *world, ym_tracer *tracer, ym_mover mover,
                   double clearance);

/* The same for a line that may graze shapes exactly. It also finds whether it is blocked. */
void ym_path_tally_exact(yomp_path *path, const yomp_world *world, ym_tracer *tracer,
                         ym_mover mover);

/* Lists a breakable that the path ends at. */
void ym_path_list_target(yomp_path *path, const yomp_world *world, ym_memory *memory,
                         ym_mover mover, uint32_t slot);

uint32_t ym_path_crossings(const yomp_path *path);

#endif

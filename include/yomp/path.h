/* What every top-down planner is asked, and what it answers. */
#ifndef YOMP_PATH_H
#define YOMP_PATH_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Who goes where. A start or goal where the body does not fit moves to the nearest free point. */
typedef struct yomp_path_def {
    uint32_t struct_size;
    /* If the goal is sealed off and there is nothing to attack, go as near as possible rather than
     * fail; default false. */
    bool partial;
    yomp_vec2 from, to;
    yomp_vec2 to_size; /* if not 0, 0: any point of this rectangle, centred on `to`, will do */
    double radius;     /* 0 for a point; default 0.3 x scale */
    double speed;      /* length a second, for YOMP_PRICING_TIME; default 3 x scale */
    double dps;        /* hp a second; default 20. With 0, breakables are solids */
} yomp_path_def;

YOMP_API void yomp_path_def_init(yomp_path_def *def, size_t struct_size, const yomp_world *world);
static inline yomp_path_def yomp_default_path_def(const yomp_world *world) {
    yomp_path_def def;
    yomp_path_def_init(&def, sizeof def, world);
    return def;
}

/* A path belongs to the query that found it, and lasts until that query's next call. */
typedef struct yomp_path yomp_path;

typedef int32_t yomp_outcome;
enum {
    YOMP_PATH_FOUND = 0,  /* it reaches the goal */
    YOMP_PATH_ATTACK = 1, /* the goal is sealed off; it ends at the breakable nearest to the goal */
    YOMP_PATH_PARTIAL = 2,     /* the goal is sealed off; it ends as near as it can */
    YOMP_PATH_UNREACHABLE = 3, /* it has no points */
    YOMP_PATH_SEARCHING = 4    /* a sliced search needs more work */
};

typedef struct yomp_path_info {
    uint32_t struct_size;
    yomp_outcome outcome;
    const char *reason; /* why the goal is not reached, or ""; lasts for good */
    double cost;        /* under the world's pricing, as a length of plain ground */
    double length;
    uint64_t work; /* what the search took, in the unit of budgets */
    uint32_t point_count, breach_count;
    bool start_moved, goal_moved; /* to the nearest free point */
    bool shallow;                 /* it only nicks a breakable, as nothing else reaches the goal */
    bool blocked;                 /* from yomp_query_price_line(): it hits a solid or a seam */
    uint32_t reserved;
} yomp_path_info;

/* A breakable that must fall for the body to pass. */
typedef struct yomp_breach {
    yomp_id shape;
    uint64_t user;         /* the shape's */
    yomp_vec2 entry, exit; /* of the rectangle; if it is only brushed, of contact with it */
    double depth;          /* the path's length inside the rectangle; 0 if it is only brushed */
} yomp_breach;

YOMP_API yomp_status yomp_path_get_info(const yomp_path *path, yomp_path_info *info,
                                        yomp_error *error);
YOMP_API yomp_outcome yomp_path_outcome(const yomp_path *path);
YOMP_API double yomp_path_cost(const yomp_path *path);

/* From the start to the end. */
YOMP_API uint32_t yomp_path_points(const yomp_path *path, yomp_vec2 *points, uint32_t capacity,
                                   size_t stride);

/* In the order that the body meets them, each once. */
YOMP_API uint32_t yomp_path_breaches(const yomp_path *path, yomp_breach *breaches,
                                     uint32_t capacity, size_t stride);

/* "found", "attack", "partial", "unreachable" or "searching". */
YOMP_API const char *yomp_outcome_name(yomp_outcome outcome);

/* The line, its ends, and its breaches. */
YOMP_API yomp_status yomp_path_draw(const yomp_path *path, const yomp_draw *draw,
                                    yomp_error *error);

#ifdef __cplusplus
}
#endif
#endif

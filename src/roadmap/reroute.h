/* Searches again, more finely, about the breakables that a line meets.
 *
 * A roadmap's few gates miss the breaches that cut a corner or graze a side, and sliding a line
 * does not get there from another way through. Those ways bend on the rectangles themselves, at too
 * many places to keep as nodes. */
#ifndef YM_REROUTE_H
#define YM_REROUTE_H

#include "base/heap.h"
#include "roadmap/roadmap.h"
#include "world/refine.h"

/* A stretch is paid for, half paid, begun, or has only brushed so far. */
enum { YM_SPOT_WAYS = 4 };

/* The best way yet to a spot, for one of those. */
typedef struct ym_spot_way {
    double cost;
    ym_stretch_count stretch;
    uint32_t from; /* spot x YM_SPOT_WAYS + way */
    bool is_closed;
} ym_spot_way;

/* A place where the new line may bend. */
typedef struct ym_spot {
    yomp_vec2 at;
    const ym_node *node; /* if it is the roadmap's */
    double reach;        /* of legs from it or to it */
    uint32_t rectangle;  /* the slot of the one that it is on, if any */
    uint8_t sides;       /* a bit for each of its sides that it is on */
    ym_spot_way ways[YM_SPOT_WAYS];
} ym_spot;

typedef struct ym_rerouter {
    ym_refiner *refiner;     /* it also counts the work */
    YM_ARRAY(ym_spot) spots; /* the old line's bends come first */
    ym_indices rectangles;
    ym_heap open;
    ym_points line;
} ym_rerouter;

void ym_rerouter_release(ym_rerouter *rerouter);

/* Whether a line breaches, or passes something weak enough that breaching it might pay. */
bool ym_may_reroute(ym_rerouter *rerouter, const ym_roadmap *roadmap, ym_mover mover,
                    const ym_points *line);

/* Replaces a refined line with a cheaper one between the same ends, if it finds one with no
 * shallow stretch. The roadmap must be up to date. */
void ym_reroute(ym_rerouter *rerouter, const ym_roadmap *roadmap, ym_mover mover, ym_points *line);

#endif

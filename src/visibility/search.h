/* A* on the visibility graph, from one free point to a goal. It gives routes one at a time,
 * cheapest first. */
#ifndef YM_SEARCH_H
#define YM_SEARCH_H

#include "base/heap.h"
#include "visibility/graph.h"
#include "world/goal.h"
#include "world/path.h"

/* A start or a goal's anchor, or a stepping stone beside it. */
typedef struct ym_end {
    yomp_vec2 at;
    yomp_vec2 real;
    double cost; /* between the two */
} ym_end;

typedef YM_ARRAY(ym_end) ym_ends;
enum { YM_MOST_STARTS = 5, YM_SCREENS = 4 };

/* The best way yet to a node, with some debt to the stretch under way. Label = debt x nodes + node;
 * the starts' labels follow all those. */
typedef struct ym_label {
    double cost;
    uint32_t stamp; /* it is of this search only if equal to the search's */
    uint32_t parent;
    uint32_t crossed; /* rectangles */
    uint8_t nicks;    /* how many times the search had to allow shallow stretches by then */
    bool closed;
    bool unfinished; /* closed, but some of its ways were too dear to take yet */
    bool breached;   /* its last edge touched a breakable */
} ym_label;

/* A step that is not a cached edge, or not yet allowed. */
typedef struct ym_move {
    ym_label label;  /* `parent`; the rest once it is priced */
    uint32_t target; /* a node, or once it is priced a label; YM_NONE for the goal */
    ym_end end;      /* where it meets the goal */
    bool priced;
} ym_move;

typedef struct ym_search {
    ym_memory *memory;
    ym_graph_reader reader;
    const yomp_world *world;
    ym_mover mover;
    const ym_goal *goal;
    double least_total; /* H at the start */
    double tie;         /* costs that differ by no more are equal */
    bool is_priced;     /* something other than length can matter */

    ym_ends starts, finishes;
    /* The starts look outwards only as far as the search needs. */
    ym_sweep sweeps[YM_MOST_STARTS * YM_TIERS * YM_QUADRANTS];
    /* Walls that lately stood before the goal. Most lines to it come from one side, and meet them.
     */
    yomp_vec2 screens[YM_SCREENS][2];
    uint32_t screens_seen;
    YM_ARRAY(ym_label) labels;
    uint32_t stamp, node_count, first_start;
    ym_heap open;
    /* The best label just reached, kept out of the heap since it is often the next one wanted. */
    ym_heap_entry in_hand;
    /* The ways put off by take_ways(). Few are ever wanted, so they stay out of the heap till then.
     */
    YM_ARRAY(ym_heap_entry) put_off;
    double soonest_put_off;
    YM_ARRAY(ym_move) moves;
    ym_indices shallow_moves; /* put off until nothing else is left */
    uint8_t nicks;
    uint32_t arrival; /* the move that ended the latest route */
    uint64_t work;
} ym_search;

typedef enum ym_search_result { YM_ROUTE_FOUND, YM_NO_MORE_ROUTES, YM_WORK_SPENT } ym_search_result;

/* In ends.c. Adds a free point and its stepping stones, at most YM_MOST_STARTS in all. */
void ym_add_ends(const yomp_world *world, ym_tracer *tracer, double radius, yomp_vec2 real,
                 ym_ends *ends);

void ym_search_release(ym_search *search);

/* The search's reader must be on the mover's graph. */
void ym_search_begin(ym_search *search, ym_mover mover, yomp_vec2 from, const ym_goal *goal);

/* Goes on until the next route that costs at most `limit`, or until `work` reaches `work_limit`.
 * Shallow stretches are tried only when there is no limit. */
ym_search_result ym_search_run(ym_search *search, double limit, uint64_t work_limit);

static inline double ym_route_cost(const ym_search *search) {
    return search->moves.items[search->arrival].label.cost;
}

void ym_route_points(const ym_search *search, ym_points *points);

#endif

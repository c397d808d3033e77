/* Finds the nodes that a point may see, looking no further than it can.
 *
 * It goes outwards one column of cells at a time, in each of four quadrants, and keeps the ranges
 * of slope that no side has yet shadowed. It may list a node that is hidden, but misses none. */
#ifndef YM_SWEEP_H
#define YM_SWEEP_H

#include "roadmap/roadmap.h"

enum { YM_QUADRANTS = 4 };

/* What an edge may not pass. The more nodes of a kind there can be, the sooner their edges stop,
 * which keeps the graph sparse: an edge has the higher tier of its two ends. */
typedef enum ym_tier {
    YM_TIER_WALLS,   /* between walls' corners: these alone find a way wherever there is one */
    YM_TIER_BRICKS,  /* stop at breakables too */
    YM_TIER_BORDERS, /* and at terrain's borders */
    YM_TIERS
} ym_tier;

static inline ym_tier ym_tier_of(const ym_node *node) {
    return node->kind == YM_NODE_WALL_CORNER ? YM_TIER_WALLS
           : node->kind == YM_NODE_BORDER    ? YM_TIER_BORDERS
                                             : YM_TIER_BRICKS;
}

/* The kinds of shape that block an edge of a tier. */
static inline uint32_t ym_opaque_at(const ym_roadmap *roadmap, ym_tier tier) {
    return tier == YM_TIER_WALLS ? roadmap->walls : YM_OBSTACLES;
}

/* False if the roadmap can have no node of this tier. */
bool ym_tier_is_used(const ym_roadmap *roadmap, ym_tier tier);

typedef struct ym_sweep {
    const ym_roadmap *roadmap;
    ym_node eye; /* only its place, tangents and kind are used */
    ym_tier tier;
    uint32_t quadrant;
    int32_t column;
    double reached;         /* how far out it has looked */
    YM_ARRAY(ym_span) open; /* slopes, rising */
    ym_indices cells;
    ym_box seen;
} ym_sweep;

void ym_sweep_release(ym_sweep *sweep, ym_memory *memory);
void ym_sweep_begin(ym_sweep *sweep, ym_memory *memory, const ym_roadmap *roadmap,
                    const ym_node *eye, ym_tier tier, uint32_t quadrant);

static inline bool ym_sweep_is_over(const ym_sweep *sweep) {
    return sweep->open.count == 0;
}

/* Looks at one more column, and adds to `found` its nodes that have a tangent edge of the sweep's
 * tier to the eye, unless something is in the way. */
void ym_sweep_column(ym_sweep *sweep, ym_memory *memory, ym_indices *found);

/* The least that a way from the eye to `goal` can measure, if it goes straight to a node that the
 * sweep has yet to find. */
double ym_sweep_least_way(const ym_sweep *sweep, ym_box goal);

#endif

/* Proves that walls seal one point off from another, without searching the space between them.
 *
 * Join any two walls that a body cannot pass between. Two points are apart exactly when some ring
 * of joined walls crosses the line between them an odd number of times. So only the groups of walls
 * on that line are looked at, nearest the goal first, and a small prison is found at once. */
#ifndef YM_SEAL_H
#define YM_SEAL_H

#include "world/clearance.h"

typedef enum ym_seal_verdict { YM_SEAL_UNKNOWN, YM_SEAL_OPEN, YM_SEAL_CLOSED } ym_seal_verdict;

/* A place on a wall's outline. */
typedef struct ym_wall_point {
    uint32_t wall;   /* in ym_seal.walls */
    uint32_t corner; /* it is on the side that starts there */
    yomp_vec2 at;
} ym_wall_point;

typedef struct ym_wall {
    const ym_shape *shape;
    uint32_t slot;           /* YM_NONE for a shape that is not in the world */
    uint32_t first_parity;   /* in ym_seal.parities */
    ym_wall_point joined[2]; /* how it was reached: from a point on another, to one on itself */
} ym_wall;

typedef struct ym_seal {
    ym_memory *memory;
    const yomp_world *world;
    yomp_vec2 from, to;
    double gap; /* walls nearer than this are joined */
    uint32_t kinds;

    YM_ARRAY(ym_wall) walls; /* those reached, in order */
    ym_indices wall_of;      /* by slot; holds only where that wall names the slot back */
    YM_ARRAY(bool) parities; /* by corner: whether the way to it crosses the line an odd time */
    ym_side_walk seeds;      /* the sides along the line */
    uint32_t next_wall, next_corner;

    /* The rings found so far, as pairs of points, and where each ring ends. */
    ym_points ring_sides;
    ym_indices ring_ends;
    uint64_t work;
} ym_seal;

void ym_seal_release(ym_seal *seal);
void ym_seal_forget_rings(ym_seal *seal);

/* Both points must be outside every wall. The world may gain or lose no shape until the verdict. */
void ym_seal_begin(ym_seal *seal, const yomp_world *world, yomp_vec2 from, yomp_vec2 to, double gap,
                   uint32_t kinds);

/* Right after ym_seal_begin(): supposes one more wall, which joins others within `gap`. */
ym_seal_verdict ym_seal_suppose(ym_seal *seal, const ym_shape *shape, double gap);

/* Looks at one more side. YM_SEAL_CLOSED adds a ring. */
ym_seal_verdict ym_seal_step(ym_seal *seal);
ym_seal_verdict ym_seal_finish(ym_seal *seal);

/* Whether a ring already found lies between two points. */
bool ym_seal_known_apart(ym_seal *seal, yomp_vec2 from, yomp_vec2 to);

#endif

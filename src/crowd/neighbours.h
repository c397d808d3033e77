/* What a unit sees of the others in one step. */
#ifndef YM_NEIGHBOURS_H
#define YM_NEIGHBOURS_H

#include "crowd/crowd.h"
#include "crowd/limits.h"

/* Shares of two units' joint radii. No step takes them deeper into each other than the first. Two
 * that are deeper than the second were placed so, and may slide through each other to part. */
#define YM_SOFTNESS 0.12
#define YM_TANGLED 0.3

enum { YM_MOST_NEIGHBOURS = 12 };

typedef struct ym_neighbour {
    const ym_body *body;
    yomp_vec2 toward; /* of length 1 */
    double gap, joint;
} ym_neighbour;

typedef struct ym_surroundings {
    ym_neighbour neighbours[YM_MOST_NEIGHBOURS]; /* the nearest, in order */
    uint32_t count;
    ym_limits limits; /* hard ones, from all */
} ym_surroundings;

static inline bool ym_is_stranger(const ym_body *own, const ym_body *other) {
    return own->gathering != other->gathering || own->gathering == YM_NONE;
}

/* How far beyond touching a unit heeds a stranger, who may be coming the other way; or one of its
 * own gathering, who is not. */
static inline double ym_heeding_distance(const yomp_crowd *crowd, double radius, bool is_stranger) {
    return ym_max((is_stranger ? 2.5 : 1.4) * radius, 2 * crowd->longest_stride);
}

/* Adds to `around` the neighbours of body `index`, and their limits that are under `fastest`. */
void ym_look_around(const yomp_crowd *crowd, uint32_t index, double fastest,
                    ym_surroundings *around);

#endif

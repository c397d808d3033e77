/* Moving a body's box along one axis until it meets something. All of it has y down.
 *
 * A part stops the box only if it lies wholly ahead, give or take a skin. So seams cannot snag,
 * nothing is too thin to stop it, and a body that a door has closed on can walk out. */
#ifndef YM_SWEEP_BODY_H
#define YM_SWEEP_BODY_H

#include "body/near.h"

typedef struct ym_hull {
    double x, y; /* the middle of the feet */
    double half_width, height, skin;
    yomp_vec2 start; /* of the step */
    bool dropping;   /* through oneways */
    bool placed;     /* it was nowhere before, so no mover has overtaken it */
    ym_near near;
} ym_hull;

typedef struct ym_floor {
    double y;
    bool found;
    uint32_t mechanism; /* 1 + its number, or 0 */
    double slide;       /* if it is too steep to stand on, the x that it gives for each y */
} ym_floor;

static inline ym_box ym_hull_box(const ym_hull *hull) {
    ym_box box = {{hull->x - hull->half_width, hull->y - hull->height},
                  {hull->x + hull->half_width, hull->y}};
    return box;
}

/* Whether the hull, were it at `x`, would be above or below the part. */
static inline bool ym_hull_spans(const ym_hull *hull, double x, const ym_part *part) {
    return ym_part_spans(part, x, hull->half_width, hull->skin);
}

/* The highest point of a part within the hull's width at `x`. */
double ym_hull_top_of(const ym_hull *hull, double x, const ym_part *part);

/* The highest floor from the feet down to `lowest`. A mover that rose past the feet counts. */
ym_floor ym_hull_find_floor(ym_hull *hull, double lowest);

/* These give true if they were stopped short. With `grounded`, the feet follow slopes down. */
bool ym_hull_rise(ym_hull *hull, double highest);
bool ym_hull_cross(ym_hull *hull, double dx, bool grounded);

/* It is `found` only if the hull now stands on it. */
ym_floor ym_hull_fall(ym_hull *hull, double lowest);

#endif

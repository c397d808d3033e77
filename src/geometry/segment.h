/* Segments, and the capsules that discs sweep along them. */
#ifndef YM_SEGMENT_H
#define YM_SEGMENT_H

#include "geometry/vec.h"

static inline yomp_vec2 ym_segment_nearest(yomp_vec2 a, yomp_vec2 b, yomp_vec2 point) {
    yomp_vec2 along = ym_sub(b, a);
    double reach = ym_dot(ym_sub(point, a), along);
    if (reach <= 0) return a;
    double whole = ym_dot(along, along);
    return reach >= whole ? b : ym_advance(a, along, reach / whole);
}

static inline double ym_segment_distance_squared(yomp_vec2 a, yomp_vec2 b, yomp_vec2 point) {
    return ym_distance_squared(point, ym_segment_nearest(a, b, point));
}

/* The two points, one on each segment, that are nearest to each other. */
void ym_segments_nearest(yomp_vec2 a, yomp_vec2 b, yomp_vec2 c, yomp_vec2 d, yomp_vec2 nearest[2]);

typedef struct ym_capsule {
    yomp_vec2 from, to;
    yomp_vec2 along; /* of length 1, even when `length` is 0 */
    double length, radius;
} ym_capsule;

static inline ym_capsule ym_capsule_of(yomp_vec2 from, yomp_vec2 to, double radius) {
    ym_capsule capsule = {from, to, {1, 0}, ym_distance(from, to), radius};
    if (capsule.length > 0) {
        capsule.along = ym_vec((to.x - from.x) / capsule.length, (to.y - from.y) / capsule.length);
    }
    return capsule;
}

/* A point as (how far along, how far to the left). */
static inline yomp_vec2 ym_capsule_local(const ym_capsule *capsule, yomp_vec2 point) {
    yomp_vec2 offset = ym_sub(point, capsule->from);
    return ym_vec(ym_dot(capsule->along, offset), ym_cross(capsule->along, offset));
}

/* Whether segment ab comes nearer to the capsule's axis than its radius. */
static inline bool ym_capsule_hits(const ym_capsule *capsule, yomp_vec2 a, yomp_vec2 b) {
    yomp_vec2 p = ym_capsule_local(capsule, a);
    yomp_vec2 q = ym_capsule_local(capsule, b);
    double radius = capsule->radius;
    double length = capsule->length;
    double aside = ym_max(ym_min(p.y, q.y), -ym_max(p.y, q.y));
    double beyond = ym_max(ym_min(p.x, q.x) - length, -ym_max(p.x, q.x));
    if (ym_max(aside, beyond) >= radius) return false;

    if (fabs(p.y) < radius && p.x >= 0 && p.x <= length) return true;
    if (fabs(q.y) < radius && q.x >= 0 && q.x <= length) return true;
    if ((p.y < 0) != (q.y < 0)) {
        double crossing = p.x + (q.x - p.x) * p.y / (p.y - q.y);
        if (crossing >= 0 && crossing <= length) return true;
    }
    return ym_segment_distance_squared(p, q, ym_vec(0, 0)) < radius * radius ||
           ym_segment_distance_squared(p, q, ym_vec(length, 0)) < radius * radius;
}

/* Lengths along a capsule's axis. Empty when `begin` is above `end`. */
typedef struct ym_span {
    double begin, end;
} ym_span;

/* Where the axis is in the box (slab clipping). */
ym_span ym_clip_axis(const ym_capsule *capsule, ym_box box);

/* Where the disc, as it moves along the axis, overlaps the box. */
ym_span ym_clip_disc(const ym_capsule *capsule, ym_box box);

/* Where the axis, extended both ways, is in a disc. */
ym_span ym_clip_line_to_disc(const ym_capsule *capsule, yomp_vec2 center, double radius);

#endif

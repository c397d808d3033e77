#include "geometry/segment.h"

static const ym_span NO_SPAN = {INFINITY, -INFINITY};

void ym_segments_nearest(yomp_vec2 a, yomp_vec2 b, yomp_vec2 c, yomp_vec2 d, yomp_vec2 nearest[2]) {
    double side_a = ym_cross(ym_sub(d, c), ym_sub(a, c));
    double side_b = ym_cross(ym_sub(d, c), ym_sub(b, c));
    yomp_vec2 crossing =
        (side_a < 0) != (side_b < 0) ? ym_lerp(a, b, side_a / (side_a - side_b)) : a;
    const yomp_vec2 pairs[5][2] = {{a, ym_segment_nearest(c, d, a)},
                                   {b, ym_segment_nearest(c, d, b)},
                                   {ym_segment_nearest(a, b, c), c},
                                   {ym_segment_nearest(a, b, d), d},
                                   {crossing, ym_segment_nearest(c, d, crossing)}};
    uint32_t best = 0;
    for (uint32_t i = 1; i < 5; i++) {
        if (ym_distance_squared(pairs[i][0], pairs[i][1]) <
            ym_distance_squared(pairs[best][0], pairs[best][1])) {
            best = i;
        }
    }
    nearest[0] = pairs[best][0];
    nearest[1] = pairs[best][1];
}

static ym_span clip_to_slab(ym_span span, double from, double along, double low, double high) {
    if (along == 0) return from < low || from > high ? NO_SPAN : span;
    double first = (low - from) / along;
    double second = (high - from) / along;
    span.begin = ym_max(span.begin, ym_min(first, second));
    span.end = ym_min(span.end, ym_max(first, second));
    return span;
}

ym_span ym_clip_axis(const ym_capsule *capsule, ym_box box) {
    ym_span span = {0, capsule->length};
    span = clip_to_slab(span, capsule->from.x, capsule->along.x, box.min.x, box.max.x);
    return clip_to_slab(span, capsule->from.y, capsule->along.y, box.min.y, box.max.y);
}

ym_span ym_clip_line_to_disc(const ym_capsule *capsule, yomp_vec2 center, double radius) {
    yomp_vec2 local = ym_capsule_local(capsule, center);
    if (fabs(local.y) >= radius) return NO_SPAN;
    double half = sqrt(radius * radius - local.y * local.y);
    ym_span span = {local.x - half, local.x + half};
    return span;
}

/* True if the point lies off a corner of the box, where the margin is round. */
static bool off_a_corner(ym_box box, yomp_vec2 point, yomp_vec2 *corner) {
    *corner = ym_box_nearest(box, point);
    return corner->x != point.x && corner->y != point.y;
}

ym_span ym_clip_disc(const ym_capsule *capsule, ym_box box) {
    ym_span square = ym_clip_axis(capsule, ym_box_grow(box, capsule->radius));
    if (square.begin > square.end || capsule->radius <= 0) return square;

    /* A line can leave a corner's square for the rest of the margin only through its arc. */
    ym_span span = square;
    yomp_vec2 corner;
    if (off_a_corner(box, ym_advance(capsule->from, capsule->along, square.begin), &corner)) {
        ym_span arc = ym_clip_line_to_disc(capsule, corner, capsule->radius);
        if (arc.end < square.begin) return NO_SPAN;
        span.begin = ym_max(span.begin, arc.begin);
    }
    if (off_a_corner(box, ym_advance(capsule->from, capsule->along, square.end), &corner)) {
        ym_span arc = ym_clip_line_to_disc(capsule, corner, capsule->radius);
        if (arc.begin > square.end) return NO_SPAN;
        span.end = ym_min(span.end, arc.end);
    }
    return span;
}

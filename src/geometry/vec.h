/* Points and boxes. */
#ifndef YM_VEC_H
#define YM_VEC_H

#include <math.h>
#include <yomp/base.h>

/* Unlike fmin and fmax these compile to one instruction; no caller has a NaN. */
static inline double ym_min(double a, double b) {
    return a < b ? a : b;
}

static inline double ym_max(double a, double b) {
    return a > b ? a : b;
}

static inline double ym_clamp(double value, double low, double high) {
    return ym_min(ym_max(value, low), high);
}

static inline yomp_vec2 ym_vec(double x, double y) {
    yomp_vec2 v = {x, y};
    return v;
}

static inline yomp_vec2 ym_add(yomp_vec2 a, yomp_vec2 b) {
    return ym_vec(a.x + b.x, a.y + b.y);
}

static inline yomp_vec2 ym_sub(yomp_vec2 a, yomp_vec2 b) {
    return ym_vec(a.x - b.x, a.y - b.y);
}

static inline yomp_vec2 ym_scale(yomp_vec2 v, double factor) {
    return ym_vec(v.x * factor, v.y * factor);
}

/* from + direction x amount */
static inline yomp_vec2 ym_advance(yomp_vec2 from, yomp_vec2 direction, double amount) {
    return ym_add(from, ym_scale(direction, amount));
}

static inline yomp_vec2 ym_lerp(yomp_vec2 a, yomp_vec2 b, double share) {
    return ym_advance(a, ym_sub(b, a), share);
}

static inline double ym_dot(yomp_vec2 a, yomp_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline double ym_cross(yomp_vec2 a, yomp_vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/* A quarter turn from x towards y, and back. */
static inline yomp_vec2 ym_left(yomp_vec2 v) {
    return ym_vec(-v.y, v.x);
}

static inline yomp_vec2 ym_right(yomp_vec2 v) {
    return ym_vec(v.y, -v.x);
}

static inline double ym_length(yomp_vec2 v) {
    return sqrt(ym_dot(v, v));
}

static inline double ym_distance_squared(yomp_vec2 a, yomp_vec2 b) {
    return ym_dot(ym_sub(a, b), ym_sub(a, b));
}

static inline double ym_distance(yomp_vec2 a, yomp_vec2 b) {
    return sqrt(ym_distance_squared(a, b));
}

/* Of length 1, or 0 for 0. */
static inline yomp_vec2 ym_unit(yomp_vec2 v) {
    double length = ym_length(v);
    return length > 0 ? ym_scale(v, 1 / length) : ym_vec(0, 0);
}

static inline yomp_vec2 ym_limit(yomp_vec2 v, double longest) {
    double squared = ym_dot(v, v);
    return squared > longest * longest ? ym_scale(v, longest / sqrt(squared)) : v;
}

static inline bool ym_same(yomp_vec2 a, yomp_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

/* A total order by place. Ties are broken with it, never by index, so that an edited world
 * answers as a fresh one does. */
static inline bool ym_before(yomp_vec2 a, yomp_vec2 b) {
    return a.x != b.x ? a.x < b.x : a.y < b.y;
}

typedef struct ym_box {
    yomp_vec2 min, max;
} ym_box;

static inline ym_box ym_box_of(yomp_vec2 a, yomp_vec2 b) {
    ym_box box = {{ym_min(a.x, b.x), ym_min(a.y, b.y)}, {ym_max(a.x, b.x), ym_max(a.y, b.y)}};
    return box;
}

static inline ym_box ym_box_centered(yomp_vec2 center, yomp_vec2 size) {
    return ym_box_of(ym_advance(center, size, -0.5), ym_advance(center, size, 0.5));
}

/* Overlaps nothing, and changes no union. */
static inline ym_box ym_box_empty(void) {
    ym_box box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    return box;
}

static inline ym_box ym_box_grow(ym_box box, double margin) {
    ym_box grown = {{box.min.x - margin, box.min.y - margin},
                    {box.max.x + margin, box.max.y + margin}};
    return grown;
}

static inline ym_box ym_box_around(yomp_vec2 point, double margin) {
    ym_box box = {point, point};
    return ym_box_grow(box, margin);
}

static inline ym_box ym_box_union(ym_box a, ym_box b) {
    ym_box box = {{ym_min(a.min.x, b.min.x), ym_min(a.min.y, b.min.y)},
                  {ym_max(a.max.x, b.max.x), ym_max(a.max.y, b.max.y)}};
    return box;
}

static inline ym_box ym_box_intersection(ym_box a, ym_box b) {
    ym_box box = {{ym_max(a.min.x, b.min.x), ym_max(a.min.y, b.min.y)},
                  {ym_min(a.max.x, b.max.x), ym_min(a.max.y, b.max.y)}};
    return box;
}

/* Boxes are closed: touching counts. */
static inline bool ym_boxes_overlap(ym_box a, ym_box b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline bool ym_box_contains(ym_box box, yomp_vec2 p) {
    return box.min.x <= p.x && p.x <= box.max.x && box.min.y <= p.y && p.y <= box.max.y;
}

static inline yomp_vec2 ym_box_nearest(ym_box box, yomp_vec2 p) {
    return ym_vec(ym_clamp(p.x, box.min.x, box.max.x), ym_clamp(p.y, box.min.y, box.max.y));
}

static inline double ym_box_distance(ym_box box, yomp_vec2 p) {
    return ym_distance(p, ym_box_nearest(box, p));
}

static inline yomp_vec2 ym_box_size(ym_box box) {
    return ym_sub(box.max, box.min);
}

static inline yomp_vec2 ym_box_center(ym_box box) {
    return ym_lerp(box.min, box.max, 0.5);
}

static inline double ym_box_shorter_side(ym_box box) {
    return ym_min(box.max.x - box.min.x, box.max.y - box.min.y);
}

static inline bool ym_same_box(ym_box a, ym_box b) {
    return ym_same(a.min, b.min) && ym_same(a.max, b.max);
}

static inline bool ym_box_before(ym_box a, ym_box b) {
    return ym_same(a.min, b.min) ? ym_before(a.max, b.max) : ym_before(a.min, b.min);
}

/* Corners 0 to 3, in the winding of positive area. */
static inline yomp_vec2 ym_box_corner(ym_box box, uint32_t corner) {
    return ym_vec(corner == 1 || corner == 2 ? box.max.x : box.min.x,
                  corner >= 2 ? box.max.y : box.min.y);
}

#endif

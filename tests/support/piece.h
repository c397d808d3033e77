/* The tests' own copy of a shape, and plain geometry on it that shares no code with Yomp. */
#ifndef PIECE_H
#define PIECE_H

#include "testing.h"

enum { MAX_CORNERS = 12 };

typedef struct piece {
    yomp_id id; /* 0 once removed */
    yomp_shape_kind kind;
    bool is_box;
    uint32_t corner_count;
    yomp_vec2 corners[MAX_CORNERS];
    yomp_vec2 least, most;
    double value; /* hp, or the multiplier */
} piece;

/* Part of a segment, from 0 at its start to 1 at its end. Empty unless begin < end. */
typedef struct span {
    double begin, end;
} span;

piece box_piece(yomp_shape_kind kind, double x0, double y0, double x1, double y1, double value);
piece polygon_piece(yomp_shape_kind kind, const yomp_vec2 *corners, uint32_t count, double value);

/* The def points into `shape`. */
yomp_shape_def piece_def(const piece *shape);

/* A solid, or a breakable that still stands. */
bool is_obstacle(const piece *shape);

static inline double distance(yomp_vec2 a, yomp_vec2 b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline yomp_vec2 between(yomp_vec2 a, yomp_vec2 b, double t) {
    return V(a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t);
}

double distance_to_segment(yomp_vec2 point, yomp_vec2 a, yomp_vec2 b);

bool piece_contains(const piece *shape, yomp_vec2 point);

/* Whether the bounds of the piece and the segment come within `margin`. */
bool piece_is_near(const piece *shape, yomp_vec2 a, yomp_vec2 b, double margin);

/* 0 if the segment, which may be a point, touches the piece or lies in it. */
double piece_distance(const piece *shape, yomp_vec2 a, yomp_vec2 b);

/* Where a disc that moves along the segment overlaps a box. With no radius, where it is inside. */
span box_contact(const piece *box, yomp_vec2 a, yomp_vec2 b, double radius);

#endif

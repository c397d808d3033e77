/* Geometric tests that rounding cannot fool. */
#ifndef YM_PREDICATES_H
#define YM_PREDICATES_H

#include "geometry/vec.h"

/* 1 if c is to the left of the line from a to b, -1 if to the right, 0 if exactly on it. */
int ym_orientation(yomp_vec2 a, yomp_vec2 b, yomp_vec2 c);

/* Whether the closed segments ab and cd share a point. */
bool ym_segments_touch(yomp_vec2 a, yomp_vec2 b, yomp_vec2 c, yomp_vec2 d);

#endif

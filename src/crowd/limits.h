/* Limits on a velocity, and the velocity nearest to a wanted one that keeps them. */
#ifndef YM_LIMITS_H
#define YM_LIMITS_H

#include "geometry/vec.h"

/* dot(velocity, toward) <= most, where `toward` has length 1. */
typedef struct ym_limit_line {
    yomp_vec2 toward;
    double most;
} ym_limit_line;

enum { YM_MOST_SORTED_LIMITS = 24, YM_MOST_LIMITS = 48 };

typedef struct ym_limits {
    ym_limit_line lines[YM_MOST_LIMITS];
    uint32_t count;
} ym_limits;

/* Keeps the tightest first, whatever order they come in. When there are too many the loosest are
 * left out, so the caller checks the answer against those that must hold. */
void ym_limits_insert(ym_limits *limits, ym_limit_line line);

/* Adds one that ranks below all before it. */
static inline void ym_limits_append(ym_limits *limits, ym_limit_line line) {
    if (limits->count < YM_MOST_LIMITS) limits->lines[limits->count++] = line;
}

/* No faster than `fastest`. A limit that cannot be kept beside those before it is loosened until
 * it just can. */
yomp_vec2 ym_limits_solve(ym_limits *limits, yomp_vec2 wanted, double fastest);

/* The same if all can be kept, whatever their order. Else false. */
bool ym_limits_try(const ym_limits *limits, yomp_vec2 wanted, double fastest, yomp_vec2 *best);

#endif

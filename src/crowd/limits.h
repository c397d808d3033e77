/* Hard limits on a velocity, and the nearest velocity that keeps them all. Standing still always
 * does, so there is always one. */
#ifndef YM_LIMITS_H
#define YM_LIMITS_H

#include "geometry/vec.h"

/* dot(velocity, toward) <= most, where `toward` has length 1 and `most` is not negative. */
typedef struct ym_limit_line {
    yomp_vec2 toward;
    double most;
} ym_limit_line;

/* When there are more, the loosest are left out, so the caller checks the answer against those that
 * must hold. */
enum { YM_MOST_LIMITS = 24 };

typedef struct ym_limits {
    ym_limit_line lines[YM_MOST_LIMITS];
    uint32_t count;
} ym_limits;

void ym_limits_add(ym_limits *limits, yomp_vec2 toward, double most);
yomp_vec2 ym_limits_nearest(const ym_limits *limits, yomp_vec2 wanted);

#endif

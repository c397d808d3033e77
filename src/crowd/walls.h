/* The limits that walls put on a stride. */
#ifndef YM_WALLS_H
#define YM_WALLS_H

#include "crowd/limits.h"
#include "world/clearance.h"

typedef struct ym_stride {
    yomp_vec2 from;
    double radius, fastest, dt;
} ym_stride;

/* Adds the limits that are under `fastest`. Gives the room between the body and the nearest wall,
 * as far as it has looked, which is `beyond` more than the stride. */
double ym_wall_limits(const yomp_world *world, const ym_stride *stride, double beyond,
                      ym_limits *limits);

/* Slows a body that would still enter a wall, through rounding or a limit left out. The first
 * `walls` of `limits` are theirs. */
yomp_vec2 ym_brake_for_walls(const yomp_world *world, const ym_stride *stride,
                             const ym_limits *limits, uint32_t walls, yomp_vec2 velocity);

#endif

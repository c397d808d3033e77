#include "crowd/walls.h"

/* Each side is convex, so one limit keeps the body off all of it, however long the stride. */
static ym_limit_line wall_limit(const yomp_world *world, const ym_stride *stride,
                                yomp_vec2 offset) {
    double distance = ym_length(offset);
    ym_limit_line line = {ym_scale(offset, 1 / distance),
                          ym_max(distance - stride->radius - 0.75 * world->skin, 0) / stride->dt};
    return line;
}

static yomp_vec2 offset_to_side(const ym_side *side, yomp_vec2 from) {
    return ym_sub(ym_segment_nearest(side->a, side->b, from), from);
}

double ym_wall_limits(const yomp_world *world, const ym_stride *stride, double beyond,
                      ym_limits *limits) {
    double standoff = ym_standoff(world, stride->radius);
    double reach = standoff + stride->fastest * stride->dt;
    double least = (reach + beyond) * (reach + beyond);
    ym_side_walk walk =
        ym_sides_near(world, ym_box_around(stride->from, reach + beyond), YM_OBSTACLES);
    for (const ym_side *side; ym_next_side(&walk, &side);) {
        yomp_vec2 offset = offset_to_side(side, stride->from);
        double squared = ym_dot(offset, offset);
        least = ym_min(least, squared);
        if (squared < reach * reach && squared > 0)
            ym_limits_insert(limits, wall_limit(world, stride, offset));
    }
    return ym_max(sqrt(least) - standoff, 0);
}

static double share_within(const ym_limit_line *line, yomp_vec2 velocity, double slack) {
    double closing = ym_dot(velocity, line->toward);
    return closing > line->most + slack ? line->most / closing : 1;
}

yomp_vec2 ym_brake_for_walls(const yomp_world *world, const ym_stride *stride,
                             const ym_limits *limits, uint32_t walls, yomp_vec2 velocity) {
    double slack = (fabs(velocity.x) + fabs(velocity.y)) * 1e-9;
    double share = 1;
    for (uint32_t i = 0; i < walls; i++)
        share = ym_min(share, share_within(&limits->lines[i], velocity, slack));
    if (walls < YM_MOST_SORTED_LIMITS) return ym_scale(velocity, share);

    double reach = ym_standoff(world, stride->radius) + stride->fastest * stride->dt;
    ym_side_walk walk = ym_sides_near(world, ym_box_around(stride->from, reach), YM_OBSTACLES);
    for (const ym_side *side; ym_next_side(&walk, &side);) {
        yomp_vec2 offset = offset_to_side(side, stride->from);
        if (ym_dot(offset, offset) == 0) continue;
        ym_limit_line line = wall_limit(world, stride, offset);
        share = ym_min(share, share_within(&line, velocity, slack));
    }
    return ym_scale(velocity, share);
}

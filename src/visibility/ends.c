/* Stepping stones beside a start or a goal, for the ways that the graph's own nodes would miss. */
#include "roadmap/nodes.h"
#include "visibility/search.h"

/* In radii: this far along a tangent, a point has left an arc's polygon. */
#define OUT_OF_SLIVER 0.22
/* In tiles. From farther off, a border's seeded points lie nearly straight ahead. */
#define NEAR_BORDER 1.01

static void add_stone(const yomp_world *world, ym_tracer *tracer, double radius, yomp_vec2 real,
                      yomp_vec2 at, ym_ends *ends) {
    if (!ym_is_clear(world, real, at, ym_clearance(world, radius), YM_OBSTACLES)) return;
    ym_end end = {at, real, ym_ground_cost(world, tracer, real, at)};
    YM_APPEND(tracer->memory, *ends, end);
}

/* The nearest point on a border that is neither at `point` nor in the direction `taken`. */
static bool find_border_foot(const yomp_world *world, yomp_vec2 point, yomp_vec2 taken,
                             yomp_vec2 *foot) {
    double least = NEAR_BORDER * world->def.scale;
    bool found = false;
    ym_side_walk walk = ym_sides_near(world, ym_box_around(point, least), YM_TERRAIN);
    for (const ym_side *side; ym_next_side(&walk, &side);) {
        yomp_vec2 touch = ym_segment_nearest(side->a, side->b, point);
        double distance = ym_distance(point, touch);
        if (distance < world->skin || ym_dot(ym_sub(touch, point), taken) > 0.7 * distance)
            continue;
        if (distance > least || (found && distance == least && !ym_before(touch, *foot))) continue;
        *foot = touch;
        least = distance;
        found = true;
    }
    return found;
}

void ym_add_ends(const yomp_world *world, ym_tracer *tracer, double radius, yomp_vec2 real,
                 ym_ends *ends) {
    ym_end end = {real, real, 0};
    YM_APPEND(tracer->memory, *ends, end);

    /* From the sliver between an arc and its polygon, no tangent leads anywhere. */
    yomp_vec2 corner = real;
    if (ym_nearest_corner(world, real, ym_standoff(world, radius) * YM_ARC_BULGE, &corner)) {
        yomp_vec2 aside = ym_scale(ym_left(ym_sub(real, corner)), OUT_OF_SLIVER);
        add_stone(world, tracer, radius, real, ym_add(real, aside), ends);
        add_stone(world, tracer, radius, real, ym_sub(real, aside), ends);
    }

    /* The quickest way out of mud, or onto a road, is square to its border. */
    yomp_vec2 taken = {0, 0};
    yomp_vec2 foot = real;
    for (uint32_t i = 0; i < 2 && world->live_count[YOMP_SHAPE_TERRAIN] > 0 &&
                         find_border_foot(world, real, taken, &foot);
         i++) {
        add_stone(world, tracer, radius, real, foot, ends);
        taken = ym_unit(ym_sub(foot, real));
    }
}

#include "world/goal.h"

#include "world/free_space.h"

/* Cuts the border wherever it may pass in or out of an obstacle's margin. */
static void cut_at_margins(const yomp_world *world, ym_tracer *tracer, const ym_capsule *border) {
    double standoff = border->radius;
    ym_cuts_begin(tracer, border->length);
    ym_side_walk walk = ym_sides_along(world, border->from, border->to, standoff, YM_OBSTACLES);
    for (const ym_side *side; ym_next_side(&walk, &side);) {
        if (!ym_capsule_hits(border, side->a, side->b)) continue;
        const yomp_vec2 corners[2] = {side->a, side->b};
        for (uint32_t i = 0; i < 2; i++) {
            ym_span chord = ym_clip_line_to_disc(border, corners[i], standoff);
            ym_cuts_insert(tracer, chord.begin);
            ym_cuts_insert(tracer, chord.end);
        }
        yomp_vec2 normal = ym_right(ym_unit(ym_sub(side->b, side->a)));
        double closing = ym_dot(normal, border->along);
        if (closing == 0) continue;
        ym_cuts_insert(tracer,
                       (standoff - ym_dot(normal, ym_sub(border->from, side->a))) / closing);
    }
}

/* Anchors both ends of each free run along the area's border. `was_free` carries a run round a
 * corner. */
static void anchor_border(ym_goal *goal, const yomp_world *world, ym_tracer *tracer,
                          const ym_capsule *border, double clearance, bool *was_free) {
    cut_at_margins(world, tracer, border);
    for (uint32_t i = 0; i + 1 < tracer->cuts.count; i++) {
        double begin = tracer->cuts.items[i];
        double end = tracer->cuts.items[i + 1];
        if (begin == end) continue;
        yomp_vec2 middle = ym_advance(border->from, border->along, (begin + end) / 2);
        bool is_free = ym_is_free(world, middle, clearance, YM_OBSTACLES);
        yomp_vec2 cut = ym_box_nearest(goal->area, ym_advance(border->from, border->along, begin));
        if (is_free != *was_free && ym_is_free(world, cut, clearance, YM_OBSTACLES)) {
            YM_APPEND(tracer->memory, goal->anchors, cut);
        }
        *was_free = is_free;
    }
}

void ym_goal_set(ym_goal *goal, const yomp_world *world, ym_tracer *tracer, ym_box area,
                 double radius) {
    double clearance = ym_clearance(world, radius);
    goal->area = area;
    goal->anchors.count = 0;
    goal->moved = false;
    if (!ym_is_area(area)) {
        if (ym_is_free(world, area.min, clearance, YM_OBSTACLES)) {
            YM_APPEND(tracer->memory, goal->anchors, area.min);
        }
        return;
    }
    double standoff = ym_standoff(world, radius);
    ym_box inner = ym_box_intersection(area, ym_box_grow(world->bounds, -standoff));
    if (inner.min.x > inner.max.x || inner.min.y > inner.max.y) return;
    goal->area = inner;
    bool was_free = false;
    for (uint32_t i = 0; i < 4; i++) {
        ym_capsule border =
            ym_capsule_of(ym_box_corner(inner, i), ym_box_corner(inner, (i + 1) % 4), standoff);
        anchor_border(goal, world, tracer, &border, clearance, &was_free);
    }
}

void ym_goal_set_near(ym_goal *goal, const yomp_world *world, ym_tracer *tracer, ym_box area,
                      double radius, yomp_vec2 toward) {
    ym_goal_set(goal, world, tracer, area, radius);
    yomp_vec2 center = ym_box_center(goal->area);
    yomp_vec2 nearest;
    if (goal->anchors.count > 0 && !ym_is_area(area)) return;
    if (!ym_nearest_free(world, center, radius, toward, &nearest)) return;
    /* The middle too: breakables may line all of an area's border. */
    if (ym_box_contains(goal->area, nearest)) {
        YM_APPEND(tracer->memory, goal->anchors, nearest);
    } else if (goal->anchors.count == 0) {
        goal->area = ym_box_around(nearest, 0);
        goal->moved = ym_really_moved(world, ym_box_nearest(area, nearest), nearest);
        YM_APPEND(tracer->memory, goal->anchors, nearest);
    }
}

#include "world/goal.h"

#include "world/free_space.h"
#include "world/path.h"

static void cut_border(void *tracer, double along) {
    ym_cuts_insert((ym_tracer *)tracer, along);
}

/* Where an area's border passes from mud to a road may be the cheapest way in. */
static void anchor_terrain(ym_goal *goal, const yomp_world *world, ym_tracer *tracer,
                           const ym_capsule *border, double clearance) {
    if (world->live_count[YOMP_SHAPE_TERRAIN] == 0 || border->length == 0) return;
    (void)ym_cut_leg(world, tracer, border, YM_TERRAIN);
    for (uint32_t i = 1; i + 1 < tracer->cuts.count; i++) {
        yomp_vec2 cut = ym_box_nearest(
            goal->area, ym_advance(border->from, border->along, tracer->cuts.items[i]));
        if (ym_is_free(world, cut, clearance, YM_OBSTACLES))
            ym_extend_line(&goal->anchors, tracer->memory, cut);
    }
}

/* Anchors both ends of each free run along the area's border. `was_free` carries a run round a
 * corner. */
static void anchor_border(ym_goal *goal, const yomp_world *world, ym_tracer *tracer,
                          const ym_capsule *border, bool *was_free) {
    double clearance = ym_clearance(world, border->radius);
    ym_span whole = {0, border->length};
    anchor_terrain(goal, world, tracer, border, clearance);
    ym_cuts_begin(tracer, border->length);
    ym_visit_margin_cuts(world, border, whole, border->radius, YM_OBSTACLES, cut_border, tracer);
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
    /* A hair inside, so that a unit that gets to the border is in the area after rounding too. */
    double inset = ym_min(4 * world->hair, ym_box_shorter_side(area) / 2);
    ym_box inner =
        ym_box_intersection(ym_box_grow(area, -inset), ym_box_grow(world->bounds, -standoff));
    if (inner.min.x > inner.max.x || inner.min.y > inner.max.y) return;
    goal->area = inner;
    bool was_free = false;
    for (uint32_t i = 0; i < 4; i++) {
        ym_capsule border =
            ym_capsule_of(ym_box_corner(inner, i), ym_box_corner(inner, (i + 1) % 4), radius);
        anchor_border(goal, world, tracer, &border, &was_free);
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

#include "world/clearance.h"

#include "geometry/polygon.h"

bool ym_next_shape(ym_shape_walk *walk, uint32_t *slot) {
    const yomp_world *world = walk->world;
    for (;;) {
        while (walk->left == 0) {
            if (!ym_walk_next(&walk->cells, &walk->cell)) return false;
            walk->left = world->shapes_in[walk->cell].count;
        }
        *slot = world->shapes_in[walk->cell].items[--walk->left];
        const ym_shape *shape = &world->shapes.items[*slot];
        if (shape->acts_as & walk->kinds && ym_boxes_overlap(shape->box, walk->cells.box) &&
            ym_cells_first_meeting(&world->cells, walk->cell, walk->cells.box, shape->box)) {
            return true;
        }
    }
}

const ym_side *ym_find_blocker(const yomp_world *world, yomp_vec2 from, yomp_vec2 to,
                               double clearance, uint32_t kinds) {
    ym_capsule capsule = ym_capsule_of(from, to, clearance);
    ym_side_walk walk = ym_sides_along(world, from, to, clearance, kinds);
    for (const ym_side *side; ym_next_side(&walk, &side);) {
        if (ym_capsule_hits(&capsule, side->a, side->b)) return side;
    }
    return NULL;
}

bool ym_shape_contains(const ym_shape *shape, yomp_vec2 point) {
    return ym_box_contains(shape->box, point) &&
           (shape->is_rectangle || ym_polygon_contains(shape->points, shape->point_count, point));
}

bool ym_is_inside(const yomp_world *world, yomp_vec2 point, uint32_t kinds) {
    if (!ym_box_contains(world->bounds, point)) return (kinds & YM_SOLIDS) != 0;
    const ym_indices *slots = &world->shapes_in[ym_cells_at(&world->cells, point)];
    for (uint32_t i = 0; i < slots->count; i++) {
        const ym_shape *shape = &world->shapes.items[slots->items[i]];
        if (shape->acts_as & kinds && ym_shape_contains(shape, point)) return true;
    }
    return false;
}

bool ym_is_free(const yomp_world *world, yomp_vec2 point, double clearance, uint32_t kinds) {
    return !ym_is_inside(world, point, kinds) &&
           ym_room_around(world, point, clearance, kinds) >= clearance;
}

bool ym_can_strike(const yomp_world *world, yomp_vec2 from, ym_box box) {
    yomp_vec2 nearest = ym_box_nearest(box, from);
    double short_by = 100 * world->skin; /* a solid may be flush with the breakable */
    yomp_vec2 short_of = ym_advance(nearest, ym_unit(ym_sub(from, nearest)), short_by);
    return ym_distance(from, nearest) < short_by ||
           ym_is_clear(world, from, short_of, world->hair, YM_SOLIDS);
}

double ym_room_around(const yomp_world *world, yomp_vec2 point, double limit, uint32_t kinds) {
    double least = INFINITY;
    ym_side_walk walk = ym_sides_near(world, ym_box_around(point, limit), kinds);
    for (const ym_side *side; ym_next_side(&walk, &side);) {
        least = ym_min(least, ym_segment_distance_squared(side->a, side->b, point));
    }
    return ym_min(sqrt(least), limit);
}

bool ym_nearest_corner(const yomp_world *world, yomp_vec2 point, double limit, yomp_vec2 *corner) {
    bool found = false;
    ym_side_walk walk = ym_sides_near(world, ym_box_around(point, limit), YM_OBSTACLES);
    for (const ym_side *side; ym_next_side(&walk, &side);) {
        double distance = ym_distance(point, side->a);
        if (distance > limit || (found && distance == limit && !ym_before(side->a, *corner)))
            continue;
        *corner = side->a;
        limit = distance;
        found = true;
    }
    return found;
}

/* The nodes about a breakable's side, where a breach may begin, bend or end. */
#include "roadmap/node_maker.h"

/* In tiles. */
#define LONG_SIDE 1.51

/* Where a body cannot go round the corner at `end`, the cheapest breach may be right beside it.
 * Where the wall goes on in another rectangle, that is so only if brushing it would cost. */
static void offer_corner_gate(const ym_node_maker *maker, yomp_vec2 end, yomp_vec2 onwards,
                              yomp_vec2 normal, double inset) {
    yomp_vec2 beyond = ym_advance(ym_advance(end, onwards, inset), normal, -inset);
    yomp_vec2 beside = ym_advance(end, onwards, maker->standoff);
    if (ym_is_inside(maker->world, beyond, YM_OBSTACLES)) {
        if (maker->world->def.pricing != YOMP_PRICING_TIME) return;
        yomp_vec2 clear_of_next = ym_advance(end, onwards, -maker->standoff);
        ym_offer_plain_node(maker, YM_NODE_GATE,
                            ym_advance(clear_of_next, normal, maker->standoff));
        return;
    }
    if (ym_is_clear(maker->world, beside, ym_advance(beside, normal, -maker->world->def.scale),
                    maker->clearance, YM_OBSTACLES))
        return;
    ym_offer_plain_node(maker, YM_NODE_GATE,
                        ym_advance(ym_advance(end, onwards, -inset), normal, maker->standoff));
}

/* Whether another shape leaves a body no room to go round a corner. */
static bool is_pinched(const ym_node_maker *maker, const ym_shape *shape, yomp_vec2 corner) {
    double width = 2 * maker->standoff;
    ym_side_walk walk = ym_sides_near(maker->world, ym_box_around(corner, width), YM_OBSTACLES);
    for (const ym_side *side; ym_next_side(&walk, &side);) {
        double gap = sqrt(ym_segment_distance_squared(side->a, side->b, corner));
        if (gap > maker->world->skin && gap < width &&
            &maker->world->shapes.items[side->shape] != shape)
            return true;
    }
    return false;
}

/* Through a gap that is too narrow for it, a body in a breach can brush past a corner unbilled. */
static void offer_hem(const ym_node_maker *maker, const ym_shape *shape, const ym_capsule *side,
                      double inset) {
    const yomp_world *world = maker->world;
    yomp_vec2 back = ym_scale(side->along, -1);
    yomp_vec2 normal = ym_right(side->along);
    yomp_vec2 hem = ym_advance(side->from, ym_add(back, normal), inset);
    if (maker->roadmap->radius == 0 || !ym_box_contains(maker->box, hem) ||
        ym_is_inside(world, hem, YM_OBSTACLES) ||
        ym_is_inside(world, ym_advance(hem, back, -2 * inset), YM_OBSTACLES) ||
        ym_is_inside(world, ym_advance(hem, normal, -2 * inset), YM_OBSTACLES))
        return;
    if (is_pinched(maker, shape, side->from)) ym_offer_plain_node(maker, YM_NODE_GATE, hem);
}

/* In the nook between two rectangles, it can go from brushing one to breaching the other. Each nook
 * has one level side, which makes its node. */
static void offer_nooks(const ym_node_maker *maker, const ym_capsule *side, double inset) {
    if (maker->roadmap->radius == 0 || side->from.y != side->to.y) return;
    double y = side->from.y + ym_right(side->along).y * inset;
    ym_box line = ym_box_of(ym_vec(side->from.x, y), ym_vec(side->to.x, y));
    ym_box near = ym_box_intersection(line, ym_box_grow(maker->box, 2 * inset));
    if (!ym_boxes_overlap(line, ym_box_grow(maker->box, 2 * inset))) return;
    ym_shape_walk walk = ym_shapes_near(maker->world, near, YM_BREAKABLES);
    for (uint32_t slot; ym_next_shape(&walk, &slot);) {
        ym_box other = maker->world->shapes.items[slot].box;
        /* Between short sides, the edges from their ends do as well. */
        bool is_long =
            ym_max(side->length, other.max.y - other.min.y) > LONG_SIDE * maker->world->def.scale;
        yomp_vec2 nooks[] = {{other.min.x - inset, y}, {other.max.x + inset, y}};
        for (uint32_t i = 0; i < 2 && is_long && ym_boxes_overlap(other, line); i++) {
            if (ym_box_contains(line, nooks[i]) &&
                !ym_is_inside(maker->world, nooks[i], YM_OBSTACLES))
                ym_offer_plain_node(maker, YM_NODE_GATE, nooks[i]);
        }
    }
}

void ym_offer_gates(const ym_node_maker *maker, const ym_shape *shape, const ym_capsule *side) {
    const yomp_world *world = maker->world;
    /* When whole rectangles are paid for, it also matters which are brushed. */
    double spacing = world->def.scale / (world->def.pricing == YOMP_PRICING_TIME ? 3 : 1);
    double inset = ym_min(YM_POST_INSET * world->skin, ym_box_shorter_side(shape->box) / 4);
    yomp_vec2 normal = ym_right(side->along);
    uint32_t count = ym_parts_of(side->length, spacing, YM_MOST_SEEDS_A_SIDE);
    for (uint32_t i = 0; i < count; i++) {
        yomp_vec2 foot = ym_lerp(side->from, side->to, (i + 0.5) / count);
        yomp_vec2 gate = ym_advance(foot, normal, maker->standoff);
        yomp_vec2 post = ym_advance(foot, normal, -inset);
        bool is_covered = ym_is_inside(world, ym_advance(foot, normal, inset), YM_BREAKABLES);
        ym_offer_plain_node(maker, is_covered ? YM_NODE_POST : YM_NODE_GATE,
                            is_covered ? post : gate);
    }
    ym_capsule gates = ym_capsule_of(ym_advance(side->from, normal, maker->standoff),
                                     ym_advance(side->to, normal, maker->standoff), 0);
    ym_offer_run_ends(maker, &gates, YM_NODE_GATE, YM_OBSTACLES, maker->roadmap->radius);
    ym_offer_run_ends(maker, &gates, YM_NODE_GATE, YM_SOLIDS, maker->roadmap->radius);
    offer_corner_gate(maker, side->to, side->along, normal, inset);
    offer_corner_gate(maker, side->from, ym_scale(side->along, -1), normal, inset);
    offer_hem(maker, shape, side, inset);
    offer_nooks(maker, side, inset);
    yomp_vec2 outwards = ym_sub(normal, side->along);
    if (ym_is_inside(world, ym_advance(side->from, outwards, inset), YM_BREAKABLES)) {
        ym_offer_plain_node(maker, YM_NODE_POST, ym_advance(side->from, outwards, -inset));
    }
}

/* Approaching and attacking the first breakable that still stands on a unit's route. */
#include "crowd/crowd.h"

#include <string.h>

/* In tiles: how far out of range a unit leaves its line to approach. */
#define APPROACH 1.0

/* Forgets those that have fallen, whoever struck the blow. */
static uint32_t first_barrier(const yomp_world *world, ym_route *route) {
    uint32_t fallen = 0;
    uint32_t slot = YM_NONE;
    for (; fallen < route->barriers.count; fallen++) {
        slot = ym_barrier_slot(world, &route->barriers.items[fallen]);
        if (slot != YM_NONE) break;
    }
    if (fallen > 0) {
        route->barriers.count -= fallen;
        memmove(route->barriers.items, route->barriers.items + fallen,
                route->barriers.count * sizeof(ym_barrier));
    }
    return slot;
}

/* Along the route, since the breakable may be near but round a wall. */
static bool is_next_on_route(const ym_unit_data *unit, ym_box box, double within) {
    const ym_route *route = &unit->route;
    yomp_vec2 from = unit->position;
    for (uint32_t i = route->next; i <= route->barriers.items[0].leg && within >= 0; i++) {
        within -= ym_distance(from, route->points.items[i]);
        from = route->points.items[i];
    }
    return ym_box_distance(box, from) <= within;
}

static bool attack(ym_unit_data *unit) {
    yomp_id shape = unit->route.barriers.items[0].shape;
    unit->begins_attack |= unit->attacked != shape;
    unit->attacked = shape;
    unit->state = YOMP_UNIT_ATTACKING;
    return true;
}

/* Heads straight for the nearest point if nothing is in the way, and else keeps to the route. */
static bool approach(const yomp_crowd *crowd, ym_unit_data *unit, ym_box box, double range) {
    const yomp_world *world = crowd->world;
    yomp_vec2 offset = ym_sub(ym_box_nearest(box, unit->position), unit->position);
    double distance = ym_length(offset);
    double to_go = distance - range + world->skin;
    unit->state = YOMP_UNIT_APPROACHING;
    if (distance <= range) return false;
    yomp_vec2 stand = ym_advance(unit->position, offset, to_go / distance);
    if (!ym_is_clear(world, unit->position, stand, ym_clearance(world, unit->radius * 0.9),
                     YM_OBSTACLES))
        return false;
    if (!ym_can_strike(world, stand, box)) return false;
    unit->wanted = ym_scale(offset, ym_min(unit->speed, to_go / crowd->dt) / distance);
    unit->strayed = true;
    return true;
}

bool ym_handle_breach(const yomp_crowd *crowd, ym_unit_data *unit) {
    const yomp_world *world = crowd->world;
    bool was_attacking = unit->state == YOMP_UNIT_ATTACKING;
    bool had_left_line = was_attacking || unit->state == YOMP_UNIT_APPROACHING;
    uint32_t slot = first_barrier(world, &unit->route);
    unit->state = YOMP_UNIT_MOVING;
    if (slot == YM_NONE) return false;

    ym_box box = world->shapes.items[slot].box;
    yomp_vec2 nearest = ym_box_nearest(box, unit->position);
    double range = ym_max(unit->range, ym_arms_length(crowd, unit));
    bool is_in_range = ym_distance(unit->position, nearest) <= range;
    if (is_in_range && was_attacking && unit->attacked == unit->route.barriers.items[0].shape) {
        return attack(unit);
    }
    double within = range + APPROACH * world->def.scale + unit->radius;
    bool keeps_on =
        had_left_line && ym_distance(unit->position, nearest) <= within && unit->approached == slot;
    if (!keeps_on && !is_next_on_route(unit, box, within)) return false;
    unit->approached = slot;
    /* Where its way leads no nearer, a sliver of solid between does not stop it. */
    bool is_at_end =
        ym_distance(unit->position, unit->route.points.items[unit->route.points.count - 1]) <=
        unit->radius + world->skin;
    if (is_in_range && (is_at_end || ym_can_strike(world, unit->position, box)))
        return attack(unit);
    return approach(crowd, unit, box, range);
}

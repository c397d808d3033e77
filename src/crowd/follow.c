/* Where a unit wants to go: along its field, or to the next point of its route. */
#include "crowd/crowd.h"

/* Steps between two looks over a route. Units take turns, so the cost is spread. */
enum { REVIEW_PERIOD = 16, SKIP_PERIOD = 4, BLEND_PERIOD = 4 };
/* In tiles. */
#define LEAD_LENGTH 2.5
/* In tiles. A unit that has strayed farther from its line plans again. */
#define REJOINING 4

static bool is_barrier(const yomp_world *world, const ym_route *route, uint32_t slot) {
    for (uint32_t i = 0; i < route->barriers.count; i++) {
        if (ym_barrier_slot(world, &route->barriers.items[i]) == slot) return true;
    }
    return false;
}

/* Lenient, since a unit slides round whatever it only clips. */
static bool can_reach(const yomp_crowd *crowd, const ym_unit_data *unit, yomp_vec2 from,
                      yomp_vec2 to) {
    const yomp_world *world = crowd->world;
    const ym_side *blocker =
        ym_find_blocker(world, from, to, ym_clearance(world, unit->radius / 2), YM_OBSTACLES);
    return !blocker || is_barrier(world, &unit->route, blocker->shape);
}

/* A unit that was pushed aside may have lost sight of its waypoint. */
static void review_path(const ym_follower *follower, ym_unit_data *unit) {
    const yomp_crowd *crowd = follower->crowd;
    ym_route *route = &unit->route;
    if (unit->state == YOMP_UNIT_MOVING)
        ym_route_forget_bypassed(route, crowd->world, unit->position, ym_arms_length(crowd, unit));
    if (!unit->strayed || unit->flying || route->points.count == 0) return;
    yomp_vec2 from = ym_unit_footing(crowd, unit);
    unit->strayed = false;
    if (can_reach(crowd, unit, from, route->points.items[route->next])) return;
    if (route->next > 0) { /* back onto the leg, where that is nearest */
        yomp_vec2 *previous = &route->points.items[route->next - 1];
        const yomp_vec2 rejoins[2] = {ym_segment_nearest(previous[0], previous[1], from),
                                      previous[0]};
        for (uint32_t i = 0; i < 2; i++) {
            if (ym_distance(from, rejoins[i]) >
                REJOINING * crowd->world->def.scale + 2 * unit->radius)
                break;
            if (!can_reach(crowd, unit, from, rejoins[i])) continue;
            *previous = rejoins[i];
            ym_route_turn(route, crowd->world, follower->tracer, route->next - 1, from);
            return;
        }
    }
    unit->wants_plan = true;
}

/* In the open, a lead is only kept for the breach that it shows. */
static void take_lead(const ym_follower *follower, ym_unit_data *unit, const yomp_field *field,
                      bool is_in_open) {
    const yomp_crowd *crowd = follower->crowd;
    const yomp_world *world = crowd->world;
    ym_memory *memory = follower->tracer->memory;
    yomp_path *line = follower->line;
    yomp_vec2 from = ym_unit_footing(crowd, unit);
    double cost = 0;
    uint32_t entry = ym_field_entry(field, from, &cost);
    if (entry == YM_NONE) {
        ym_leave_field(unit);
        return;
    }
    ym_path_reset(line, YOMP_PATH_FOUND, "");
    line->radius = unit->radius;
    ym_extend_line(&line->points, memory, from);
    double sight =
        field->mover.armed && world->live_count[YOMP_SHAPE_BREAKABLE] > 0 ? unit->range : 0;
    double length =
        ym_max(ym_max(LEAD_LENGTH * world->def.scale, sight), 2 * unit->speed * crowd->dt);
    ym_lead lead = ym_field_lead(field, entry, length, &line->points, memory);
    if (memory->refused) return;
    if (is_in_open && !lead.breaches) {
        ym_route_clear(&unit->route);
        return;
    }
    ym_drop_straight_bends(world, &line->points);
    if (lead.breaches) {
        ym_path_tally(line, world, follower->tracer, field->mover,
                      ym_clearance(world, unit->radius));
    }
    if (ym_route_load(&unit->route, world, follower->tracer, line,
                      ym_vertex_cost(&field->chart, lead.last))) {
        unit->route.ends_here = lead.reaches_goal;
    }
}

/* A field's blend changes little in half a spacing, so a unit in the open reads it in turns.
 * In a throng, where nobody keeps to a fine line, those come half as often. */
static bool has_turn_to_blend(const yomp_crowd *crowd, const ym_unit_data *unit) {
    uint32_t period = unit->crowded ? 2 * BLEND_PERIOD : BLEND_PERIOD;
    return ((crowd->steps + unit->slot) & (period - 1)) == 0;
}

/* Gives a unit in the open its `wanted`, and any other a lead. */
static void follow_field(const ym_follower *follower, ym_unit_data *unit, bool reviews) {
    const yomp_crowd *crowd = follower->crowd;
    const yomp_field *field = ym_unit_field(crowd, unit);
    const ym_route *route = &unit->route;
    bool is_spent =
        route->points.count > 0 && !route->ends_here && route->next + 1 == route->points.count &&
        ym_distance(unit->position, route->points.items[route->next]) <= unit->speed * crowd->dt;
    bool keeps_on =
        route->barriers.count > 0 || (route->points.count > 0 && !has_turn_to_blend(crowd, unit));
    if (keeps_on && !reviews && !is_spent) return;

    ym_heading heading;
    double spacing = field->chart.grid.size;
    bool is_slow = unit->speed * crowd->dt <= spacing / 2;
    bool is_in_open = is_slow && ym_field_blend(field, unit->position, &heading);
    bool may_breach = field->mover.armed && crowd->world->live_count[YOMP_SHAPE_BREAKABLE] > 0;
    if (is_in_open && !(reviews && may_breach)) {
        ym_route_clear(&unit->route);
    } else if (reviews || is_spent || route->points.count == 0) {
        take_lead(follower, unit, field, is_in_open);
    }
    if (!is_in_open || route->points.count > 0) return;
    unit->is_in_open = !unit->external && BLEND_PERIOD * unit->speed * crowd->dt <= spacing / 2;
    unit->wanted = ym_scale(heading.direction, unit->speed);
    unit->remaining = heading.cost;
}

static bool is_past_waypoint(const ym_unit_data *unit) {
    const yomp_vec2 *waypoint = &unit->route.points.items[unit->route.next];
    yomp_vec2 beyond = ym_sub(unit->position, waypoint[0]);
    return unit->route.next > 0 && ym_dot(beyond, ym_sub(waypoint[0], waypoint[-1])) > 0 &&
           ym_dot(beyond, ym_sub(waypoint[1], waypoint[0])) > 0;
}

/* Not everyone in a crowd can touch each waypoint, and none need stop short at one. Seeing the
 * next is enough. */
static bool may_skip_waypoint(const yomp_crowd *crowd, const ym_unit_data *unit, double distance) {
    const ym_route *route = &unit->route;
    bool has_turn =
        unit->external || (unit->crowded && (crowd->steps + unit->slot) % SKIP_PERIOD == 0);
    bool is_near = distance <= 2.5 * unit->radius + unit->speed * crowd->dt;
    bool is_within_stride = distance <= unit->speed * crowd->dt;
    if (!(has_turn && is_near) && !is_within_stride && !is_past_waypoint(unit)) return false;
    return unit->flying ||
           ym_is_clear(crowd->world, ym_unit_footing(crowd, unit),
                       route->points.items[route->next + 1],
                       ym_clearance(crowd->world, unit->radius * 0.8), YM_OBSTACLES);
}

/* A stream that all made for the nearest point of an area would queue for it. True, with the
 * offset to a point further in, if the unit can go straight there. */
static bool find_way_into_area(const yomp_crowd *crowd, const ym_unit_data *unit,
                               yomp_vec2 *offset) {
    const ym_route *route = &unit->route;
    if (!unit->crowded || unit->is_outdated) return false;
    ym_box area = ym_unit_target(crowd, unit);
    if (!ym_box_contains(area, route->points.items[route->next]) || !ym_is_area(area)) return false;
    double depth = ym_min(4 * unit->radius, ym_box_shorter_side(area) / 2);
    yomp_vec2 inside = ym_box_nearest(ym_box_grow(area, -depth), unit->position);
    if (ym_length(*offset) > depth ||
        !ym_is_clear(crowd->world, unit->position, inside, ym_clearance(crowd->world, unit->radius),
                     YM_OBSTACLES))
        return false;
    *offset = ym_sub(inside, unit->position);
    return true;
}

static void follow_route(const ym_follower *follower, ym_unit_data *unit) {
    const yomp_crowd *crowd = follower->crowd;
    ym_route *route = &unit->route;
    double stride = unit->speed * crowd->dt;
    /* A stride that is short for the body may cut a corner, as the wall then only nudges it. A
     * longer one lands on each waypoint that it cannot see past. */
    double near = ym_max(unit->radius >= 2 * stride ? stride : 0, crowd->world->skin / 20);
    yomp_vec2 offset = ym_sub(route->points.items[route->next], unit->position);
    double distance = ym_length(offset);
    while (route->next + 1 < route->points.count &&
           (distance <= near || may_skip_waypoint(crowd, unit, distance))) {
        ym_route_turn(route, crowd->world, follower->tracer, route->next + 1, unit->position);
        offset = ym_sub(route->points.items[route->next], unit->position);
        distance = ym_length(offset);
    }
    if (find_way_into_area(crowd, unit, &offset)) distance = ym_length(offset);
    if (distance > 0)
        unit->wanted = ym_scale(offset, ym_min(distance, stride) / (distance * crowd->dt));
}

/* A unit whose field is gone with its old order keeps its heading until it has a new guide. */
static bool coasts(const ym_unit_data *unit) {
    const ym_route *route = &unit->route;
    bool has_run_out =
        route->points.count == 0 || (!route->ends_here && route->next + 1 == route->points.count);
    return unit->is_outdated && unit->guide == YM_OWN_PATH && has_run_out &&
           route->barriers.count == 0;
}

/* The game's physics may have left it under a shape. */
static bool climbs_out(const yomp_crowd *crowd, ym_unit_data *unit) {
    yomp_vec2 out = ym_sub(ym_unit_footing(crowd, unit), unit->position);
    unit->is_trapped = ym_length(out) > unit->radius / 2 + 10 * crowd->world->skin;
    if (unit->is_trapped) unit->wanted = ym_limit(ym_scale(out, 1 / crowd->dt), unit->speed);
    return unit->is_trapped;
}

static bool keeps_heading(const yomp_crowd *crowd, const ym_unit_data *unit) {
    return unit->is_in_open && !has_turn_to_blend(crowd, unit) && !unit->must_review &&
           unit->guide == YM_FIELD && unit->state == YOMP_UNIT_MOVING && !unit->keeps_lead &&
           !unit->errand;
}

bool ym_follow(const ym_follower *follower, ym_unit_data *unit) {
    const yomp_crowd *crowd = follower->crowd;
    if (keeps_heading(crowd, unit)) return true;
    unit->is_in_open = false;
    if (unit->errand && ym_follow_errand(follower, unit)) return true;
    if (coasts(unit)) {
        unit->wanted = ym_limit(unit->wanted, unit->speed);
        return true;
    }
    unit->wanted = ym_vec(0, 0);
    if ((unit->external && climbs_out(crowd, unit)) || !ym_is_travelling(unit)) return true;
    bool reviews = unit->must_review || (crowd->steps + unit->slot) % REVIEW_PERIOD == 0;
    if (unit->crowded || unit->wants_plan) unit->keeps_lead = false;
    bool reads_field = unit->guide == YM_FIELD && !unit->keeps_lead;
    if (!reads_field && reviews) review_path(follower, unit);
    if (reads_field) follow_field(follower, unit, reviews);
    if (follower->tracer->memory->refused) {
        unit->is_in_open = false;
        return false;
    }
    if (unit->route.points.count == 0) {
        unit->state = YOMP_UNIT_MOVING;
        return true;
    }

    if (!ym_handle_breach(crowd, unit)) follow_route(follower, unit);
    if (!unit->is_outdated) {
        unit->remaining = ym_route_remaining(&unit->route, crowd->world, ym_unit_mover(crowd, unit),
                                             unit->position);
    }
    return !follower->tracer->memory->refused;
}

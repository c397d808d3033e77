#include "crowd/route.h"

enum { USUAL_POINTS = 10, USUAL_BARRIERS = 2 };

/* In radii: how far a route may cut inside an arc. The wall nudges the unit round the rest. */
#define ARC_CUT 0.17

bool ym_route_reserve(ym_route *route, ym_memory *memory) {
    return YM_RESERVE(memory, route->points, USUAL_POINTS) &&
           YM_RESERVE(memory, route->barriers, USUAL_BARRIERS);
}

void ym_route_release(ym_route *route, ym_memory *memory) {
    YM_RELEASE(memory, route->points);
    YM_RELEASE(memory, route->barriers);
}

static bool is_inside_arc(const yomp_path *path, uint32_t index, yomp_vec2 kept, double standoff) {
    const yomp_vec2 *at = &path->points.items[index];
    if (index == 0 || index + 1 == path->points.count || ym_distance(kept, at[1]) > 1.25 * standoff)
        return false;
    return ym_segment_distance_squared(kept, at[1], at[0]) <=
           ARC_CUT * ARC_CUT * standoff * standoff;
}

/* Gives how many points a route keeps of a path's. `route` may be NULL, to count them. */
static uint32_t copy_path(ym_route *route, const yomp_path *path, double standoff) {
    uint32_t count = 0;
    uint32_t breach = 0;
    yomp_vec2 kept = {0, 0};
    for (uint32_t i = 0; i < path->points.count; i++) {
        if (!is_inside_arc(path, i, kept, standoff)) {
            kept = path->points.items[i];
            if (route) route->points.items[count] = kept;
            count++;
        }
        for (; route && breach < path->breaches.count && path->breaches.items[breach].leg <= i;
             breach++) {
            const yomp_breach *listed = &path->breaches.items[breach].listed;
            ym_barrier barrier = {listed->shape, (float)listed->depth, count - 1};
            route->barriers.items[breach] = barrier;
        }
    }
    return count;
}

static double cost_between(const ym_route *route, const yomp_world *world, ym_tracer *tracer,
                           yomp_vec2 from, yomp_vec2 to) {
    return route->is_airborne ? ym_distance(from, to) : ym_ground_cost(world, tracer, from, to);
}

static double cost_of_leg(const ym_route *route, const yomp_world *world, ym_tracer *tracer,
                          uint32_t end) {
    return cost_between(route, world, tracer, route->points.items[end - 1],
                        route->points.items[end]);
}

bool ym_route_load(ym_route *route, const yomp_world *world, ym_tracer *tracer,
                   const yomp_path *path, double rest) {
    double standoff = ym_standoff(world, path->radius);
    uint32_t count = copy_path(NULL, path, standoff);
    if (tracer->memory->refused || !YM_RESERVE(tracer->memory, route->points, count) ||
        !YM_RESIZE(tracer->memory, route->barriers, path->breaches.count)) {
        return false;
    }
    route->points.count = copy_path(route, path, standoff);
    route->ends_here = true;
    route->next = count - 1;
    route->rest = rest;
    ym_route_turn(route, world, tracer, count > 1, path->points.items[0]);
    return true;
}

void ym_route_turn(ym_route *route, const yomp_world *world, ym_tracer *tracer, uint32_t waypoint,
                   yomp_vec2 position) {
    for (; route->next > waypoint; route->next--)
        route->rest += cost_of_leg(route, world, tracer, route->next);
    while (route->next < waypoint)
        route->rest -= cost_of_leg(route, world, tracer, ++route->next);
    route->leg_cost = cost_between(route, world, tracer, position, route->points.items[waypoint]);
    route->distance = ym_distance(position, route->points.items[waypoint]);
}

uint32_t ym_barrier_slot(const yomp_world *world, const ym_barrier *barrier) {
    uint32_t slot = ym_ids_find(&world->ids, barrier->shape);
    return slot != YM_NONE && world->shapes.items[slot].acts_as == YM_BREAKABLES ? slot : YM_NONE;
}

bool ym_route_meets(const ym_route *route, yomp_vec2 position, ym_box box, double clearance) {
    for (uint32_t i = route->next; i < route->points.count; position = route->points.items[i++]) {
        yomp_vec2 to = route->points.items[i];
        if (!ym_boxes_overlap(ym_box_grow(ym_box_of(position, to), clearance), box)) continue;
        ym_capsule leg = ym_capsule_of(position, to, clearance);
        ym_span overlap = ym_clip_disc(&leg, box);
        if (overlap.begin <= overlap.end) return true;
    }
    return false;
}

void ym_route_forget_bypassed(ym_route *route, const yomp_world *world, yomp_vec2 position,
                              double reach) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < route->barriers.count; i++) {
        uint32_t slot = ym_barrier_slot(world, &route->barriers.items[i]);
        if (slot == YM_NONE ||
            !ym_route_meets(route, position, world->shapes.items[slot].box, reach))
            continue;
        route->barriers.items[kept++] = route->barriers.items[i];
    }
    route->barriers.count = kept;
}

double ym_route_remaining(ym_route *route, const yomp_world *world, ym_mover mover,
                          yomp_vec2 position) {
    double distance = ym_distance(position, route->points.items[route->next]);
    route->leg_cost +=
        (distance - route->distance) * (route->is_airborne ? 1 : ym_multiplier_at(world, position));
    route->distance = distance;
    double cost = ym_max(route->rest + route->leg_cost, 0);
    for (uint32_t i = 0; i < route->barriers.count; i++) {
        const ym_barrier *barrier = &route->barriers.items[i];
        uint32_t slot = ym_barrier_slot(world, barrier);
        if (slot != YM_NONE)
            cost += ym_surcharge(world, mover, world->shapes.items[slot].hp, barrier->depth, 1);
    }
    return cost;
}

#include "crowd/route.h"

enum { USUAL_POINTS = 8, USUAL_BARRIERS = 4 };

bool ym_route_reserve(ym_route *route, ym_memory *memory) {
    return YM_RESERVE(memory, route->points, USUAL_POINTS) &&
           YM_RESERVE(memory, route->barriers, USUAL_BARRIERS);
}

void ym_route_release(ym_route *route, ym_memory *memory) {
    YM_RELEASE(memory, route->points);
    YM_RELEASE(memory, route->barriers);
}

bool ym_route_load(ym_route *route, const yomp_world *world, ym_tracer *tracer,
                   const yomp_path *path, double rest) {
    const yomp_vec2 *points = path->points.items;
    uint32_t count = path->points.count;
    if (tracer->memory->refused || !YM_RESERVE(tracer->memory, route->points, count) ||
        !YM_RESIZE(tracer->memory, route->barriers, path->breaches.count)) {
        return false;
    }
    route->points.count = count;
    route->next = count > 1;
    route->ends_here = true;
    for (uint32_t i = count; i-- > 0;) {
        double length = i > 0 ? ym_distance(points[i - 1], points[i]) : 0;
        double ground = length > 0 ? ym_ground_cost(world, tracer, points[i - 1], points[i]) : 0;
        ym_waypoint waypoint = {points[i], (float)rest, length > 0 ? (float)(ground / length) : 1};
        route->points.items[i] = waypoint;
        rest += ground;
    }
    for (uint32_t i = 0; i < path->breaches.count; i++) {
        const ym_breach *breach = &path->breaches.items[i];
        ym_barrier barrier = {breach->listed.shape, (float)breach->listed.depth, breach->leg};
        route->barriers.items[i] = barrier;
    }
    return true;
}

uint32_t ym_barrier_slot(const yomp_world *world, const ym_barrier *barrier) {
    uint32_t slot = ym_ids_find(&world->ids, barrier->shape);
    return slot != YM_NONE && world->shapes.items[slot].acts_as == YM_BREAKABLES ? slot : YM_NONE;
}

double ym_route_remaining(const ym_route *route, const yomp_world *world, ym_mover mover,
                          yomp_vec2 position) {
    const ym_waypoint *next = &route->points.items[route->next];
    double cost = next->rest + ym_distance(position, next->at) * next->multiplier;
    for (uint32_t i = 0; i < route->barriers.count; i++) {
        const ym_barrier *barrier = &route->barriers.items[i];
        uint32_t slot = ym_barrier_slot(world, barrier);
        if (slot != YM_NONE)
            cost += ym_surcharge(world, mover, world->shapes.items[slot].hp, barrier->depth, 1);
    }
    return cost;
}

/* A unit's own copy of the line that it follows, and of what it must break on the way. */
#ifndef YM_ROUTE_H
#define YM_ROUTE_H

#include "world/path.h"

typedef struct ym_barrier {
    yomp_id shape;
    float depth;
    uint32_t leg;
} ym_barrier;

typedef struct ym_route {
    ym_points points;
    YM_ARRAY(ym_barrier) barriers;
    /* The ground's cost from the waypoint to the goal; and to the waypoint from where the unit was,
     * when it was `distance` away. */
    double rest, leg_cost, distance;
    uint32_t next;    /* the waypoint that the unit heads for */
    bool is_airborne; /* terrain costs nothing */
    bool ends_here;   /* false for a lead that stops short of the goal */
} ym_route;

/* Room for a usual lead, so that taking one allocates nothing. */
bool ym_route_reserve(ym_route *route, ym_memory *memory);
void ym_route_release(ym_route *route, ym_memory *memory);

static inline void ym_route_clear(ym_route *route) {
    route->points.count = route->barriers.count = route->next = 0;
}

/* Copies a path, which costs `rest` more after its end. When memory runs out, the route stays. */
bool ym_route_load(ym_route *route, const yomp_world *world, ym_tracer *tracer,
                   const yomp_path *path, double rest);

/* Turns to the waypoint after or before the present one. */
void ym_route_turn(ym_route *route, const yomp_world *world, ym_tracer *tracer, uint32_t waypoint,
                   yomp_vec2 position);

/* The slot of a barrier's breakable while it stands, else YM_NONE. */
uint32_t ym_barrier_slot(const yomp_world *world, const ym_barrier *barrier);

/* Whether a disc that follows what is left of it from `position` overlaps a box. */
bool ym_route_meets(const ym_route *route, yomp_vec2 position, ym_box box, double clearance);

/* Forgets barriers that are no longer in the way: the game moved them, or the unit got round. */
void ym_route_forget_bypassed(ym_route *route, const yomp_world *world, yomp_vec2 position,
                              double reach);

/* The cost from a unit at `position` to the goal, with the live hp. */
double ym_route_remaining(ym_route *route, const yomp_world *world, ym_mover mover,
                          yomp_vec2 position);

#endif

/* Getting on, arriving, and staying. Those sent to one point cannot all stand on it, so they pack
 * round it. */
#include "crowd/crowd.h"

/* The share of the ground that a settled group covers. */
#define PACKING 0.6
/* Seconds for which a unit near its goal tries to get nearer. */
#define PERSISTENCE 0.75
/* Seconds that an evicted unit waits for those passing before it goes back. */
#define COURTESY 0.4

/* Seconds without progress after which a unit plans again. */
#define PATIENCE 4
/* In radii: how far a unit then slides through others, if they are what stops it. */
#define SQUEEZE 4

static ym_group *gathering_of(const yomp_crowd *crowd, const ym_unit_data *unit) {
    return &crowd->groups.items.items[unit->gathering];
}

void ym_set_off(yomp_crowd *crowd, ym_unit_data *unit) {
    if (unit->state == YOMP_UNIT_ARRIVED)
        gathering_of(crowd, unit)->settled_area -= (float)(unit->radius * unit->radius);
    unit->state = YOMP_UNIT_MOVING;
    unit->best_remaining = INFINITY;
    unit->stalled = 0;
    unit->evicted = false;
}

static void settle(yomp_crowd *crowd, ym_unit_data *unit) {
    gathering_of(crowd, unit)->settled_area += (float)(unit->radius * unit->radius);
    unit->state = YOMP_UNIT_ARRIVED;
    unit->remaining = 0;
    unit->stalled = 0;
    unit->urge[0] = unit->urge[1] = 0;
    unit->settled_at = (float)ym_box_distance(ym_unit_target(crowd, unit), unit->position);
    unit->wants_plan = false;
    ym_route_clear(&unit->route);
    if (crowd->searcher == ym_unit_id(crowd, unit)) ym_end_search(crowd);
    if (!unit->announced_arrival) (void)ym_announce(crowd, YOMP_EVENT_ARRIVED, unit, YM_NONE);
    unit->announced_arrival = true;
}

/* How far from its end a unit may settle, when others already have. */
static double gathering_radius(const yomp_crowd *crowd, const ym_unit_data *unit) {
    double area = ym_max(gathering_of(crowd, unit)->settled_area, 0) + unit->radius * unit->radius;
    return sqrt(area / PACKING) + unit->radius / 2;
}

/* Where its way ends, once it has nothing left to break before there. */
static bool find_end(const yomp_crowd *crowd, const ym_unit_data *unit, yomp_vec2 *end) {
    const ym_route *route = &unit->route;
    if (unit->is_outdated || unit->outcome == YOMP_ATTACK || route->barriers.count > 0)
        return false;
    if (unit->guide == YM_FIELD) {
        *end = ym_box_nearest(ym_unit_field(crowd, unit)->chart.goal, unit->position);
        return true;
    }
    if (route->points.count == 0) return false;
    *end = route->points.items[route->points.count - 1];
    return route->next + 1 == route->points.count || unit->guide == YM_OWN_PATH;
}

/* The game's physics will not land an external unit on the very point. */
static bool is_as_good_as_there(const yomp_crowd *crowd, const ym_unit_data *unit, yomp_vec2 end) {
    if (!unit->external ||
        ym_distance(unit->position, end) > ym_max(unit->radius / 4, unit->speed * crowd->dt))
        return false;
    return unit->flying || ym_is_clear(crowd->world, ym_unit_footing(crowd, unit), end,
                                       ym_clearance(crowd->world, unit->radius / 2), YM_OBSTACLES);
}

static bool has_arrived(const yomp_crowd *crowd, const ym_unit_data *unit) {
    ym_box target = ym_unit_target(crowd, unit);
    if (ym_is_area(target) && ym_box_contains(target, unit->position)) return true;
    yomp_vec2 end;
    if (!find_end(crowd, unit, &end)) return false;
    double distance = ym_distance(unit->position, end);
    bool ends_in_area = ym_is_area(target) && ym_box_contains(target, end);
    if (ends_in_area) return unit->meets_settled && unit->stalled > PERSISTENCE; /* it is full */
    if (distance <= 4 * crowd->world->skin || is_as_good_as_there(crowd, unit, end)) return true;
    if (unit->meets_settled && distance <= gathering_radius(crowd, unit)) return true;
    bool is_in_the_way = unit->meets_settled ||
                         (unit->crowded && unit->remaining < 2 * crowd->widest + 2 * unit->radius);
    return is_in_the_way && unit->stalled > PERSISTENCE;
}

static void watch_progress(const yomp_crowd *crowd, ym_unit_data *unit) {
    bool is_excused =
        unit->state == YOMP_UNIT_ATTACKING || unit->speed == 0 || unit->guide == YM_UNGUIDED;
    double progress = ym_min(unit->radius / 2 + crowd->world->def.scale / 100, unit->speed / 4);
    if (is_excused || unit->remaining < unit->best_remaining - progress) {
        unit->best_remaining = (float)unit->remaining;
        unit->stalled = 0;
        unit->was_jostled = unit->was_patient = false;
        return;
    }
    unit->was_jostled |= unit->crowded;
    unit->stalled += (float)crowd->dt;
    if (unit->stalled < PATIENCE) return;
    unit->stalled = 0;
    /* Among others, a new plan would be the same one. But the head of a queue that has twice run
     * out of patience is in a deadlock, and a brief overlap is better than that. */
    bool is_deadlocked = unit->was_jostled && unit->was_patient && !unit->queues;
    if (is_deadlocked) unit->squeezing = (float)(SQUEEZE * crowd->widest / unit->speed + crowd->dt);
    bool keeps_plan = unit->was_jostled || unit->external;
    if (unit->was_patient || !keeps_plan) unit->best_remaining = (float)unit->remaining;
    unit->was_patient = true;
    unit->was_jostled = false;
    if (keeps_plan) return;
    if (unit->guide == YM_FIELD) ym_leave_field(unit);
    unit->wants_plan = true;
}

static void hold_place(yomp_crowd *crowd, ym_unit_data *unit) {
    unit->stalled += (float)crowd->dt;
    if (unit->gathering == YM_NONE || !unit->evicted || unit->stalled < COURTESY) return;
    unit->evicted = false;
    if (unit->state == YOMP_UNIT_IDLE) { /* it had no way from where it was */
        unit->wants_plan = true;
        return;
    }
    double distance = ym_box_distance(ym_unit_target(crowd, unit), unit->position);
    if (distance <=
        ym_max(unit->settled_at, gathering_radius(crowd, unit) - 2 * unit->radius) + unit->radius)
        return;
    ym_set_off(crowd, unit);
    unit->guide = YM_UNGUIDED;
    unit->wants_plan = true;
}

void ym_take_stock(yomp_crowd *crowd, ym_unit_data *unit) {
    if (!ym_is_travelling(unit)) {
        hold_place(crowd, unit);
    } else if (unit->state != YOMP_UNIT_ATTACKING && has_arrived(crowd, unit)) {
        settle(crowd, unit);
    } else {
        watch_progress(crowd, unit);
    }
}

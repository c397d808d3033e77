/* Arriving, and staying. Those sent to one point cannot all stand on it, so they pack
 * round it. */
#include "crowd/crowd.h"

/* The share of the ground that a settled group covers. */
#define PACKING 0.6
/* Seconds for which a unit near its goal tries to get nearer. */
#define PERSISTENCE 0.75
/* Seconds that an evicted unit waits for those passing before it goes back. */
#define COURTESY 0.4

static ym_group *gathering_of(const yomp_crowd *crowd, const ym_unit_data *unit) {
    return &crowd->groups.items.items[unit->gathering];
}

void ym_set_off(yomp_crowd *crowd, ym_unit_data *unit) {
    if (unit->state == YOMP_UNIT_ARRIVED)
        gathering_of(crowd, unit)->settled_area -= (float)(unit->radius * unit->radius);
    if (!ym_is_travelling(unit)) {
        unit->errand = 0;
        unit->record = INFINITY;
    }
    unit->state = YOMP_UNIT_MOVING;
    unit->best_remaining = INFINITY;
    if (unit->errand) crowd->errands.items[unit->errand - 1].rejoins = 0;
    unit->stalled = 0;
    unit->evicted = false;
}

void ym_settle(yomp_crowd *crowd, ym_unit_data *unit) {
    gathering_of(crowd, unit)->settled_area += (float)(unit->radius * unit->radius);
    unit->state = YOMP_UNIT_ARRIVED;
    unit->remaining = 0;
    unit->stalled = 0;
    unit->urge[0] = unit->urge[1] = 0;
    unit->settled_at = (float)ym_box_distance(ym_unit_target(crowd, unit), unit->position);
    unit->wants_plan = unit->announced_stuck = false;
    unit->errand = 0;
    unit->blocked = unit->insisting = unit->favour_left = 0;
    ym_forget_progress(unit);
    ym_route_clear(&unit->route);
    if (crowd->searcher == ym_unit_id(crowd, unit)) ym_end_search(crowd);
    if (!unit->announced_arrival) (void)ym_announce(crowd, YOMP_CROWD_ARRIVED, unit, YM_NONE);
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
    if (unit->is_outdated || unit->drift > 0 || unit->outcome == YOMP_PATH_ATTACK ||
        route->barriers.count > 0)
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

static bool has_arrived(const yomp_crowd *crowd, const ym_unit_data *unit, uint32_t traits) {
    bool meets_settled = traits & YM_IS_SETTLED;
    ym_box target = ym_unit_target(crowd, unit);
    if (ym_is_area(target) && ym_box_contains(target, unit->position)) return true;
    /* Unless others are in the way, a field's units get all the way there. */
    bool is_far = unit->is_in_open && !meets_settled && unit->stalled <= PERSISTENCE;
    yomp_vec2 end;
    if (is_far || !find_end(crowd, unit, &end)) return false;
    bool ends_in_area = ym_is_area(target) && ym_box_contains(target, end);
    if (ends_in_area) return meets_settled && unit->stalled > PERSISTENCE; /* it is full */
    double distance = ym_distance(unit->position, end);
    if (distance <= 4 * crowd->world->skin || is_as_good_as_there(crowd, unit, end)) return true;
    if (meets_settled && distance <= gathering_radius(crowd, unit)) return true;
    bool is_in_the_way = meets_settled || (unit->crowded && !(traits & YM_OPPOSES) &&
                                           unit->remaining < 2 * crowd->widest + 2 * unit->radius);
    return is_in_the_way && unit->stalled > PERSISTENCE;
}

static uint32_t hold_place(const yomp_crowd *crowd, ym_unit_data *unit) {
    unit->stalled += (float)crowd->dt;
    if (unit->gathering == YM_NONE || !unit->evicted || unit->stalled < COURTESY) return 0;
    unit->evicted = false;
    if (unit->state == YOMP_UNIT_IDLE) { /* it had no way from where it was */
        unit->wants_plan = true;
        return 0;
    }
    double distance = ym_box_distance(ym_unit_target(crowd, unit), unit->position);
    double allowed = ym_max(unit->settled_at, gathering_radius(crowd, unit) - 2 * unit->radius);
    return distance > allowed + unit->radius ? YM_GOES_BACK : 0;
}

uint32_t ym_take_stock(const yomp_crowd *crowd, ym_unit_data *unit, const ym_pairs *pairs) {
    if (!ym_is_travelling(unit)) {
        unit->evicted |= (pairs->all_traits & YM_PASSES) != 0;
        return unit->errand ? 0 : hold_place(crowd, unit);
    }
    if (unit->state != YOMP_UNIT_ATTACKING && has_arrived(crowd, unit, pairs->all_traits))
        return YM_ARRIVES;
    return ym_watch_progress(crowd, unit, pairs);
}

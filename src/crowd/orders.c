/* Giving units their orders. */
#include "base/error.h"
#include "crowd/crowd.h"

/* A unit is chasing if it is sent on within so many seconds, and by less than so many tiles. */
#define CHASING_WITHIN 1.0
#define CHASE_LEAP 8
/* A chaser keeps its aim while its target is within this share of the way left. */
#define MOST_DRIFT 0.2

static void leave_groups(yomp_crowd *crowd, ym_unit_data *unit) {
    if (unit->gathering == YM_NONE) return;
    ym_set_off(crowd, unit);
    ym_groups_leave(&crowd->groups, unit->gathering);
    ym_groups_leave(&crowd->groups, unit->flock);
    unit->gathering = unit->flock = YM_NONE;
    unit->drift = 0;
}

void ym_drop_order(yomp_crowd *crowd, ym_unit_data *unit) {
    if (crowd->searcher == ym_unit_id(crowd, unit)) ym_end_search(crowd);
    leave_groups(crowd, unit);
    ym_route_clear(&unit->route);
    unit->state = YOMP_UNIT_IDLE;
    ym_forget_progress(unit);
    unit->guide = YM_UNGUIDED;
    unit->wants_plan = unit->is_outdated = false;
    unit->announced_stuck = false;
    unit->errand = 0;
    unit->favour_left = 0;
    unit->attacked = 0;
    unit->remaining = 0;
}

static yomp_status make_room_for_order(yomp_crowd *crowd, yomp_error *error) {
    (void)ym_groups_reserve(&crowd->groups, &crowd->memory);
    return ym_was_refused(&crowd->memory) ? YM_OUT_OF_MEMORY(error) : YOMP_OK;
}

static void take_target(yomp_crowd *crowd, ym_unit_data *unit, ym_box target, bool may_flock) {
    /* Joining first keeps the field of a group that it is only changing places in. */
    uint32_t gathering = ym_groups_join(&crowd->groups, target, YM_ANY_MOVER);
    uint32_t flock =
        may_flock ? ym_groups_join(&crowd->groups, target, ym_unit_mover(crowd, unit)) : YM_NONE;
    leave_groups(crowd, unit);
    unit->gathering = gathering;
    unit->flock = flock;
    unit->off_field = unit->announced_arrival = unit->announced_failure = false;
    unit->announced_stuck = false;
    unit->remaining = ym_box_distance(target, unit->position);
    unit->errand = 0;
    ym_forget_progress(unit);
    ym_set_off(crowd, unit);
}

/* A unit that is retargeted every step, as a chaser is, keeps going on what it has. */
void ym_plan_afresh(yomp_crowd *crowd, ym_unit_data *unit) {
    if (unit->guide != YM_UNGUIDED) unit->guide = YM_OWN_PATH;
    unit->is_outdated = true;
    unit->wants_plan = crowd->has_requests = true;
}

/* How far a target is from an aim that would serve for it. INFINITY if that would not. */
static double drift_from(const yomp_crowd *crowd, const ym_unit_data *unit, ym_box aim,
                         ym_box target) {
    const yomp_world *world = crowd->world;
    double drift = ym_max(ym_distance(aim.min, target.min), ym_distance(aim.max, target.max));
    bool serves =
        drift <= MOST_DRIFT * ym_box_distance(aim, unit->position) &&
        ym_is_clear(world, ym_box_center(aim), ym_box_center(target), world->hair, YM_OBSTACLES);
    return serves ? drift : INFINITY;
}

bool ym_lags(const yomp_crowd *crowd, const ym_unit_data *unit) {
    return !ym_is_travelling(unit) || unit->outcome != YOMP_PATH_FOUND ||
           unit->remaining < unit->drift ||
           unit->drift > MOST_DRIFT * ym_box_distance(ym_unit_aim(crowd, unit), unit->position);
}

/* It joins the latest chasers if their aim will do, since they may have a field. */
void ym_catch_up(yomp_crowd *crowd, ym_unit_data *unit) {
    ym_box target = ym_unit_target(crowd, unit);
    ym_mover mover = ym_unit_mover(crowd, unit);
    const ym_group *latest =
        crowd->chased == YM_NONE ? NULL : &crowd->groups.items.items[crowd->chased];
    bool may_join = latest && crowd->chased != unit->flock && latest->members > 0 &&
                    ym_same_mover(latest->mover, mover) && unit->outcome == YOMP_PATH_FOUND;
    double drift = may_join ? drift_from(crowd, unit, latest->target, target) : INFINITY;
    uint32_t flock =
        ym_groups_join(&crowd->groups, latest && drift < INFINITY ? latest->target : target, mover);
    ym_groups_leave(&crowd->groups, unit->flock);
    ym_group *joined = &crowd->groups.items.items[flock];
    joined->is_fleeting |= joined->members == 1;
    crowd->chased = unit->flock = flock;
    unit->drift = drift < INFINITY ? (float)drift : 0;
    unit->off_field = false;
    ym_forget_progress(unit);
    if (unit->state != YOMP_UNIT_ARRIVED) ym_plan_afresh(crowd, unit);
}

static void chase(yomp_crowd *crowd, ym_unit_data *unit, ym_box target) {
    uint32_t gathering = ym_groups_join(&crowd->groups, target, YM_ANY_MOVER);
    bool was_travelling = ym_is_travelling(unit);
    if (!was_travelling) ym_set_off(crowd, unit);
    ym_groups_leave(&crowd->groups, unit->gathering);
    unit->gathering = gathering;
    unit->announced_arrival = unit->announced_failure = false;
    double drift =
        was_travelling ? drift_from(crowd, unit, ym_unit_aim(crowd, unit), target) : INFINITY;
    unit->drift = (float)drift;
    if (!was_travelling) unit->remaining = ym_box_distance(target, unit->position);
    if (drift == INFINITY) ym_catch_up(crowd, unit);
}

yomp_status yomp_crowd_send_to_area(yomp_crowd *crowd, yomp_id unit, yomp_vec2 center,
                                    yomp_vec2 size, yomp_error *error) {
    ym_unit_data *found = NULL;
    ym_box target;
    YM_TRY(ym_find_unit(crowd, unit, &found, error));
    YM_TRY(ym_read_goal(crowd->world, center, size, &target, error));
    bool is_repeated = found->gathering != YM_NONE && found->guide != YM_GIVEN_LINE &&
                       ym_same_box(ym_unit_target(crowd, found), target);
    if (is_repeated) return YOMP_OK;
    YM_TRY(make_room_for_order(crowd, error));
    double since = ((uint32_t)crowd->steps - found->ordered_at) * crowd->dt;
    found->ordered_at = (uint32_t)crowd->steps;
    if (found->flock != YM_NONE && since > 0 && since < CHASING_WITHIN &&
        ym_box_distance(ym_unit_target(crowd, found), center) <
            CHASE_LEAP * crowd->world->def.scale) {
        chase(crowd, found, target);
    } else {
        take_target(crowd, found, target, !found->flying);
        ym_plan_afresh(crowd, found);
    }
    return YOMP_OK;
}

yomp_status yomp_crowd_send(yomp_crowd *crowd, yomp_id unit, yomp_vec2 to, yomp_error *error) {
    return yomp_crowd_send_to_area(crowd, unit, to, ym_vec(0, 0), error);
}

yomp_status yomp_crowd_halt(yomp_crowd *crowd, yomp_id unit, yomp_error *error) {
    ym_unit_data *found = NULL;
    YM_TRY(ym_find_unit(crowd, unit, &found, error));
    ym_drop_order(crowd, found);
    return YOMP_OK;
}

yomp_status yomp_crowd_set_speed(yomp_crowd *crowd, yomp_id unit, double speed, yomp_error *error) {
    ym_unit_data *found = NULL;
    YM_TRY(ym_find_unit(crowd, unit, &found, error));
    YM_TRY(ym_check_extent(crowd->world, speed, "speed", error));
    ym_mover mover = ym_mover_of(crowd->world, found->radius, speed, found->dps);
    /* Under time pricing, its speed decides what is worth breaking. */
    if (found->flock != YM_NONE && !ym_same_mover(mover, ym_unit_mover(crowd, found))) {
        YM_TRY(make_room_for_order(crowd, error));
        ym_groups_leave(&crowd->groups, found->flock);
        found->flock = ym_groups_join(&crowd->groups, ym_unit_target(crowd, found), mover);
        found->drift = 0;
        if (ym_is_travelling(found)) ym_plan_afresh(crowd, found);
    }
    if (found->speed != speed) found->is_in_open = found->may_carry_on = false;
    found->speed = speed;
    return YOMP_OK;
}

static yomp_status follow_line(yomp_crowd *crowd, yomp_id unit, const yomp_vec2 *points,
                               uint32_t count, yomp_id attacked, yomp_error *error) {
    ym_unit_data *found = NULL;
    YM_TRY(ym_find_unit(crowd, unit, &found, error));
    YM_TRY(ym_check_line(crowd->world, points, count, error));
    YM_TRY(make_room_for_order(crowd, error));
    ym_path_reset(&crowd->scratch, YOMP_PATH_FOUND, "");
    ym_extend_line(&crowd->scratch.points, &crowd->memory, ym_unit_footing(crowd, found));
    for (uint32_t i = 0; i < count; i++) {
        yomp_vec2 point =
            found->flying ? ym_box_nearest(crowd->world->bounds, points[i]) : points[i];
        ym_extend_line(&crowd->scratch.points, &crowd->memory, point);
    }
    bool is_clear = ym_load_given_line(crowd, found, attacked);
    /* Only the terrain's share of its cost can be off after a late failure. */
    if (ym_was_refused(&crowd->memory) && !is_clear) return YM_OUT_OF_MEMORY(error);

    if (crowd->searcher == unit) ym_end_search(crowd);
    take_target(crowd, found, ym_box_around(points[count - 1], 0), false);
    found->guide = YM_GIVEN_LINE;
    found->outcome = YOMP_PATH_FOUND;
    found->wants_plan = found->is_outdated = false;
    if (!is_clear) {
        ym_route_clear(&found->route);
        ym_plan_afresh(crowd, found);
    }
    return YOMP_OK;
}

yomp_status yomp_crowd_follow_points(yomp_crowd *crowd, yomp_id unit, const yomp_vec2 *points,
                                     uint32_t count, yomp_error *error) {
    return follow_line(crowd, unit, points, count, 0, error);
}

yomp_status yomp_crowd_follow_path(yomp_crowd *crowd, yomp_id unit, const yomp_path *path,
                                   yomp_error *error) {
    YM_REQUIRE(path);
    if (path->points.count == 0) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "test yomp_path_outcome() first",
                       "the path has no points: it is %s", yomp_outcome_name(path->info.outcome));
    }
    /* An attack path ends beside its last breach, so the line alone would not list it. */
    bool attacks = path->info.outcome == YOMP_PATH_ATTACK && path->breaches.count > 0;
    yomp_id attacked = attacks ? path->breaches.items[path->breaches.count - 1].listed.shape : 0;
    return follow_line(crowd, unit, path->points.items, path->points.count, attacked, error);
}

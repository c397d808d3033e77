/* Giving units their orders. */
#include "base/error.h"
#include "crowd/crowd.h"

static void leave_groups(yomp_crowd *crowd, ym_unit_data *unit) {
    if (unit->gathering == YM_NONE) return;
    ym_set_off(crowd, unit);
    ym_groups_leave(&crowd->groups, unit->gathering);
    ym_groups_leave(&crowd->groups, unit->flock);
    unit->gathering = unit->flock = YM_NONE;
}

void ym_drop_order(yomp_crowd *crowd, ym_unit_data *unit) {
    if (crowd->searcher == ym_unit_id(crowd, unit)) ym_end_search(crowd);
    leave_groups(crowd, unit);
    ym_route_clear(&unit->route);
    unit->state = YOMP_UNIT_IDLE;
    unit->guide = YM_UNGUIDED;
    unit->wants_plan = unit->is_outdated = false;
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
    unit->remaining = ym_box_distance(target, unit->position);
    ym_set_off(crowd, unit);
}

/* A unit that is retargeted every step, as a chaser is, keeps going on what it has. */
void ym_plan_afresh(ym_unit_data *unit) {
    if (unit->guide != YM_UNGUIDED) unit->guide = YM_OWN_PATH;
    unit->is_outdated = true;
    unit->wants_plan = true;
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
    take_target(crowd, found, target, !found->flying);
    ym_plan_afresh(found);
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
        if (ym_is_travelling(found)) ym_plan_afresh(found);
    }
    found->speed = speed;
    return YOMP_OK;
}

static yomp_status follow_line(yomp_crowd *crowd, yomp_id unit, const yomp_vec2 *points,
                               uint32_t count, yomp_id attacked, yomp_error *error) {
    ym_unit_data *found = NULL;
    YM_TRY(ym_find_unit(crowd, unit, &found, error));
    YM_TRY(ym_check_line(crowd->world, points, count, error));
    YM_TRY(make_room_for_order(crowd, error));
    ym_path_reset(&crowd->scratch, YOMP_FOUND, "");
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
    found->outcome = YOMP_FOUND;
    found->wants_plan = found->is_outdated = false;
    if (!is_clear) {
        ym_route_clear(&found->route);
        ym_plan_afresh(found);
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
    bool attacks = path->info.outcome == YOMP_ATTACK && path->breaches.count > 0;
    yomp_id attacked = attacks ? path->breaches.items[path->breaches.count - 1].listed.shape : 0;
    return follow_line(crowd, unit, path->points.items, path->points.count, attacked, error);
}

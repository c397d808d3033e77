/* One step. All that can fail comes first, so that a failed step has moved and damaged nothing. */
#include "base/error.h"
#include "crowd/neighbours.h"
#include "world/shapes.h"

#include <float.h>

/* In seconds. Shorter steps are taken as a pause. */
#define SHORTEST_STEP 1e-9
#define LONGEST_STEP 1e6

static ym_body body_of(const ym_unit_data *unit) {
    bool is_shoved = unit->shove.x != 0 || unit->shove.y != 0;
    bool at_rest = !ym_is_travelling(unit) && !is_shoved;
    bool fixed = unit->state == YOMP_UNIT_ATTACKING || unit->speed == 0;
    /* One that still waits for its path has no business pushing anyone. */
    bool is_waiting = unit->wanted.x == 0 && unit->wanted.y == 0;
    double rank = unit->speed == 0 ? -3
                  : is_shoved      ? -2
                  : fixed          ? -1
                  : at_rest        ? INFINITY
                  : is_waiting     ? FLT_MAX
                                   : ym_min(unit->remaining, FLT_MAX);
    ym_body body = {unit->position,
                    {(float)unit->velocity.x, (float)unit->velocity.y},
                    {(float)unit->wanted.x, (float)unit->wanted.y},
                    {unit->urge[0], unit->urge[1]},
                    (float)unit->radius,
                    at_rest ? unit->stalled : 0,
                    (float)rank,
                    unit->gathering,
                    unit->flying,
                    at_rest,
                    fixed,
                    unit->squeezing > 0,
                    unit->announced_arrival};
    return body;
}

static void gather_bodies(yomp_crowd *crowd) {
    const ym_unit_data *units = crowd->units.items;
    uint32_t count = crowd->units.count;
    double fastest = 0;
    crowd->widest = 0;
    for (uint32_t i = 0; i < count; i++) {
        crowd->widest = ym_max(crowd->widest, units[i].radius);
        fastest = ym_max(fastest, units[i].speed);
    }
    crowd->longest_stride = fastest * YM_HASTE * crowd->dt;
    double reach = 2 * crowd->widest + ym_heeding_distance(crowd, crowd->widest, true);
    ym_point_index_build(&crowd->index, crowd->world->bounds,
                         ym_max(reach, crowd->world->def.scale / 100), &units->position, count,
                         sizeof *units);
    for (uint32_t i = 0; i < count; i++)
        crowd->bodies.items[i] = body_of(&units[crowd->index.order.items[i]]);
    crowd->index_is_current = true;
    crowd->index_slack = crowd->longest_stride;
}

static yomp_status choose_moves(yomp_crowd *crowd, yomp_error *error) {
    const yomp_parallel_for *parallel = &crowd->def.parallel_for;
    gather_bodies(crowd);
    if (!parallel->run) {
        ym_avoid(crowd, 0, crowd->units.count);
        return YOMP_OK;
    }
    yomp_status status = parallel->run(parallel->context, ym_avoid, crowd, crowd->units.count);
    if (status == YOMP_OK) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_CALLBACK, "return YOMP_OK once every range has run",
                   "the parallel_for callback returned %ld (%s)", (long)status,
                   yomp_status_name(status));
}

static void strike(yomp_crowd *crowd, const ym_unit_data *unit) {
    yomp_world *world = crowd->world;
    uint32_t slot = ym_barrier_slot(world, &unit->route.barriers.items[0]);
    if (slot == YM_NONE) return;
    double blow = unit->dps * crowd->dt;
    double left = world->shapes.items[slot].hp - blow;
    /* Rounding in the sum of the blows must not call for one more. */
    if (left < blow * 1e-6) left = 0;
    ym_shapes_set_hp(world, slot, left);
    if (left == 0) (void)ym_announce(crowd, YOMP_EVENT_DESTROYED, unit, slot);
}

/* What a wall stops is spent all the same. */
static void spend_shove(const yomp_crowd *crowd, ym_unit_data *unit) {
    yomp_vec2 spent = ym_limit(unit->shove, unit->speed * YM_HASTE * crowd->dt);
    unit->shove = unit->speed > 0 ? ym_sub(unit->shove, spent) : ym_vec(0, 0);
    unit->strayed = unit->evicted = true;
    unit->best_remaining = INFINITY;
    if (unit->shove.x == 0 && unit->shove.y == 0) unit->urge[0] = unit->urge[1] = 0;
}

static void move_unit(const yomp_crowd *crowd, ym_unit_data *unit, const ym_choice *choice) {
    yomp_vec2 velocity = choice->velocity;
    unit->velocity = velocity;
    unit->urge[0] = choice->urge[0];
    unit->urge[1] = choice->urge[1];
    unit->crowded = choice->crowded;
    unit->queues = choice->queues;
    unit->squeezing = (float)ym_max(unit->squeezing - crowd->dt, 0);
    unit->meets_settled = choice->meets_settled;
    unit->strayed |= choice->has_company;
    unit->evicted |= choice->is_passed;
    unit->must_review = false;
    if (!ym_is_travelling(unit)) unit->stalled = choice->calm;
    if (unit->shove.x != 0 || unit->shove.y != 0) spend_shove(crowd, unit);
    if (unit->external) return;
    unit->position = ym_advance(unit->position, velocity, crowd->dt);
    if (unit->speed > 0 && !unit->flying) { /* it was worked out before the move */
        double gained = ym_dot(velocity, unit->wanted) / unit->speed * crowd->dt;
        unit->remaining =
            ym_max(unit->remaining - gained * ym_multiplier_at(crowd->world, unit->position), 0);
    }
    unit->room = (float)(0.999999 * ym_max(unit->room - ym_length(velocity) * crowd->dt, 0));
    if (unit->flying) unit->position = ym_box_nearest(crowd->world->bounds, unit->position);
}

static void commit_step(yomp_crowd *crowd) {
    for (uint32_t i = 0; i < crowd->units.count; i++) {
        move_unit(crowd, &crowd->units.items[crowd->index.order.items[i]],
                  &crowd->choices.items[i]);
    }
    for (uint32_t i = 0; i < crowd->units.count; i++) {
        ym_unit_data *unit = &crowd->units.items[i];
        if (unit->state == YOMP_UNIT_ATTACKING && crowd->def.deal_damage) strike(crowd, unit);
        ym_take_stock(crowd, unit);
    }
    crowd->steps++;
    crowd->has_planned = false;
    crowd->field_work_left = crowd->def.field_budget;
    crowd->search_work_left = crowd->def.search_budget;
}

static bool decide(yomp_crowd *crowd) {
    ym_notice_edits(crowd);
    if (!crowd->memory.refused && !crowd->has_planned) ym_manage_paths(crowd);
    crowd->has_planned = !crowd->memory.refused;
    for (uint32_t i = 0; i < crowd->units.count && !crowd->memory.refused; i++)
        ym_follow(crowd, &crowd->units.items[i]);
    /* Each unit may yet destroy something, or arrive. */
    (void)ym_room_for_events(crowd, crowd->units.count);
    return !ym_was_refused(&crowd->memory);
}

yomp_status yomp_crowd_step(yomp_crowd *crowd, double dt, yomp_error *error) {
    YM_REQUIRE(crowd);
    YM_TRY(ym_check_not_negative(dt, "dt", error));
    if (dt > LONGEST_STEP) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass the frame's time in seconds",
                       "dt is too large (%g)", dt);
    }
    if (crowd->events_are_out) crowd->events.count = 0;
    crowd->events_are_out = false;
    if (dt >= SHORTEST_STEP && crowd->units.count > 0) {
        crowd->dt = dt;
        if (!decide(crowd)) return YM_OUT_OF_MEMORY(error);
        YM_TRY(choose_moves(crowd, error));
        commit_step(crowd);
    }
    crowd->events_are_out = true;
    return YOMP_OK;
}

/* One step. All that can fail comes first, so that a failed step has moved and damaged nothing.
 * Two passes over the units may run on any threads. Each writes only the unit's own, and leaves
 * whatever touches more as a chore, which is done afterwards in the units' order. */
#include "base/error.h"
#include "crowd/crowd.h"
#include "world/shapes.h"

#include <string.h>

/* In seconds. Shorter steps are taken as a pause. */
#define SHORTEST_STEP 1e-9

enum { STACK_POINTS = 64, STACK_BREACHES = 16, STACK_CUTS = 256 };

static void follow_units(void *context, uint32_t begin, uint32_t end) {
    yomp_crowd *crowd = (yomp_crowd *)context;
    yomp_vec2 points[STACK_POINTS];
    ym_breach breaches[STACK_BREACHES];
    ym_contact contacts[STACK_BREACHES];
    double cuts[STACK_CUTS];
    ym_memory memory = ym_fixed_memory();
    ym_tracer tracer = {&memory, {contacts, 0, STACK_BREACHES}, {cuts, 0, STACK_CUTS}, NULL};
    yomp_path line;
    memset(&line, 0, sizeof line);
    line.points.items = points;
    line.points.capacity = STACK_POINTS;
    line.breaches.items = breaches;
    line.breaches.capacity = STACK_BREACHES;
    ym_follower follower = {crowd, &tracer, &line};
    bool has_terrain = crowd->world->live_count[YOMP_SHAPE_TERRAIN] > 0;
    for (uint32_t i = begin; i < end; i++) {
        ym_unit_data *unit = &crowd->units.items[i];
        /* Pricing a long leg over terrain may take any amount of scratch. */
        bool has_long_legs =
            unit->route.points.count > 0 && (unit->guide != YM_FIELD || unit->keeps_lead);
        bool is_done = !(has_terrain && has_long_legs) && ym_follow(&follower, unit);
        memory.refused = false;
        crowd->chores.items[i] = !is_done ? YM_UNDONE : unit->begins_attack ? YM_BEGINS_ATTACK : 0;
        if (is_done) ym_show_body(crowd, i);
    }
}

static void finish_following(yomp_crowd *crowd) {
    ym_follower follower = {crowd, &crowd->planner.tracer, &crowd->scratch};
    for (uint32_t i = 0; i < crowd->units.count; i++) {
        uint32_t chores = crowd->chores.items[i];
        crowd->chores.items[i] = YM_UNDONE;
        if (chores == 0) continue;
        ym_unit_data *unit = &crowd->units.items[i];
        if (chores & YM_UNDONE) {
            if (!ym_follow(&follower, unit)) return;
            ym_show_body(crowd, i);
        }
        if (!unit->begins_attack) continue;
        if (!ym_room_for_events(crowd, 1)) return;
        (void)ym_announce(crowd, YOMP_CROWD_ATTACK_BEGUN, unit,
                          ym_ids_find(&crowd->world->ids, unit->attacked));
        unit->begins_attack = false;
    }
}

/* What a wall stops is spent all the same. */
static void spend_shove(const yomp_crowd *crowd, ym_unit_data *unit) {
    yomp_vec2 spent = ym_limit(unit->shove, unit->speed * YM_HASTE * crowd->dt);
    unit->shove = unit->speed > 0 ? ym_sub(unit->shove, spent) : ym_vec(0, 0);
    unit->strayed = unit->evicted = true;
    ym_forget_progress(unit);
    if (!ym_is_shoved(unit)) unit->urge[0] = unit->urge[1] = 0;
}

static void walk_unit(const yomp_crowd *crowd, ym_unit_data *unit) {
    const yomp_world *world = crowd->world;
    yomp_vec2 velocity = unit->velocity;
    unit->position = ym_advance(unit->position, velocity, crowd->dt);
    if (unit->flying) {
        unit->position = ym_box_nearest(world->bounds, unit->position);
        return;
    }
    if (unit->speed > 0 && !unit->errand) { /* it was worked out before the move */
        double gained = ym_dot(velocity, unit->wanted) / unit->speed * crowd->dt;
        if (world->live_count[YOMP_SHAPE_TERRAIN] > 0)
            gained *= ym_multiplier_at(world, unit->position);
        unit->remaining = ym_max(unit->remaining - gained, 0);
    }
    unit->room = (float)(0.999999 * ym_max(unit->room - ym_length(velocity) * crowd->dt, 0));
}

static void move_units(void *context, uint32_t begin, uint32_t end) {
    yomp_crowd *crowd = (yomp_crowd *)context;
    ym_pairs pairs;
    for (uint32_t i = begin; i < end; i++) {
        ym_unit_data *unit = &crowd->units.items[i];
        if (crowd->chores.items[i] != YM_UNDONE) continue;
        if (ym_carries_on(crowd, unit)) {
            walk_unit(crowd, unit);
            crowd->chores.items[i] = unit->wants_plan ? YM_WANTS_PLAN : 0;
            continue;
        }
        ym_avoid(crowd, i, &pairs);
        unit->crowded = pairs.all_traits & YM_IS_CLOSE;
        unit->strayed |= pairs.count > 0;
        unit->must_review = false;
        if (ym_is_shoved(unit)) spend_shove(crowd, unit);
        if (!unit->external) walk_unit(crowd, unit);
        if (unit->errand) ym_advance_errand(crowd, unit);
        ym_note_precedence(crowd, unit, &pairs);
        uint32_t chores = ym_take_stock(crowd, unit, &pairs);
        if (unit->state == YOMP_UNIT_ATTACKING && crowd->def.deal_damage) chores |= YM_STRIKES;
        if (unit->wants_plan) chores |= YM_WANTS_PLAN;
        if (unit->drift > 0 && ym_lags(crowd, unit)) chores |= YM_CATCHES_UP;
        crowd->chores.items[i] = (uint16_t)chores;
    }
}

static void strike(yomp_crowd *crowd, const ym_unit_data *unit) {
    yomp_world *world = crowd->world;
    if (unit->route.barriers.count == 0) return;
    uint32_t slot = ym_barrier_slot(world, &unit->route.barriers.items[0]);
    if (slot == YM_NONE) return;
    double blow = unit->dps * crowd->dt;
    double left = world->shapes.items[slot].hp - blow;
    /* Rounding in the sum of the blows must not call for one more. */
    if (left < blow * 1e-6) left = 0;
    ym_shapes_set_hp(world, slot, left);
    if (left == 0) (void)ym_announce(crowd, YOMP_CROWD_DESTROYED, unit, slot);
}

static void do_chores(yomp_crowd *crowd, ym_unit_data *unit, uint32_t chores) {
    if (chores & YM_STRIKES) strike(crowd, unit);
    if (chores & YM_ARRIVES) ym_settle(crowd, unit);
    /* Another's chore may just have favoured it. */
    if (chores & YM_NEEDS_WAY && unit->blocked > 0) ym_clear_way(crowd, unit);
    if (chores & YM_IS_STUCK) ym_report_stuck(crowd, unit);
    if (chores & YM_GOES_BACK && !unit->errand) {
        ym_set_off(crowd, unit);
        unit->guide = YM_UNGUIDED;
        unit->wants_plan = true;
    }
    crowd->has_requests |= unit->wants_plan || chores & YM_CATCHES_UP;
}

static yomp_status share_pass(yomp_crowd *crowd, yomp_task *pass) {
    const yomp_parallel_for *parallel = &crowd->def.parallel_for;
    if (parallel->run) return parallel->run(parallel->context, pass, crowd, crowd->units.count);
    pass(crowd, 0, crowd->units.count);
    return YOMP_OK;
}

static yomp_status decide(yomp_crowd *crowd, yomp_error *error) {
    ym_notice_edits(crowd);
    if (!crowd->memory.refused && !crowd->has_planned) ym_manage_paths(crowd);
    if (ym_was_refused(&crowd->memory)) return YM_OUT_OF_MEMORY(error);
    crowd->has_planned = true;

    yomp_status status = share_pass(crowd, follow_units);
    if (status != YOMP_OK) {
        return YM_FAIL(error, YOMP_ERROR_CALLBACK, "return YOMP_OK once every range has run",
                       "the parallel_for callback returned %ld (%s)", (long)status,
                       yomp_status_name(status));
    }
    finish_following(crowd);
    /* Each unit may yet destroy something, arrive, or be stuck. */
    (void)ym_room_for_events(crowd, crowd->units.count);
    return ym_was_refused(&crowd->memory) ? YM_OUT_OF_MEMORY(error) : YOMP_OK;
}

static void commit_step(yomp_crowd *crowd) {
    ym_sort_throng(crowd);
    if (share_pass(crowd, move_units) != YOMP_OK) move_units(crowd, 0, crowd->units.count);
    for (uint32_t i = 0; i < crowd->units.count; i++) {
        uint32_t chores = crowd->chores.items[i];
        if (chores != 0) do_chores(crowd, &crowd->units.items[i], chores);
    }
    crowd->steps++;
    crowd->has_planned = false;
    crowd->field_work_left = crowd->def.field_budget;
    crowd->search_work_left = crowd->def.search_budget;
}

yomp_status yomp_crowd_step(yomp_crowd *crowd, double dt, yomp_error *error) {
    YM_REQUIRE(crowd);
    YM_TRY(ym_check_not_negative(dt, "dt", error));
    if (dt > YM_LONGEST_STEP) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass the frame's time in seconds",
                       "dt is too large (%g)", dt);
    }
    if (crowd->events_are_out) crowd->events.count = 0;
    crowd->events_are_out = false;
    if (dt >= SHORTEST_STEP && crowd->units.count > 0) {
        crowd->dt = dt;
        YM_TRY(decide(crowd, error));
        commit_step(crowd);
    }
    crowd->events_are_out = true;
    return YOMP_OK;
}

/* How a game takes part in a run: its orders, its keys, and the run's parts. */
#include "base/error.h"
#include "scene/agents.h"
#include "scene/side_run.h"

#include <math.h>

static yomp_status check_commanded(const yomp_run *run, yomp_view view, uint32_t unit,
                                   yomp_error *error) {
    YM_REQUIRE(run);
    if (view != (run->side ? YOMP_VIEW_SIDE : YOMP_VIEW_TOP)) {
        return YM_FAIL(error, YOMP_ERROR_STATE, "send top-down units, and press keys in side view",
                       "the run is in the other view");
    }
    if (unit >= run->units.count) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass a place in yomp_run_units()",
                       "unit is %lu, but the run has %lu", (unsigned long)unit,
                       (unsigned long)run->units.count);
    }
    if (!run->units.items[unit].agent) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_STATE, "pick a unit that has no brain",
                   "unit %lu is an agent, and takes its brain's orders", (unsigned long)unit);
}

yomp_status yomp_run_send(yomp_run *run, uint32_t unit, yomp_vec2 to, yomp_error *error) {
    YM_TRY(check_commanded(run, YOMP_VIEW_TOP, unit, error));
    yomp_run_unit *sent = &run->units.items[unit];
    ym_runner *runner = &run->runners.items[unit];
    if (sent->removed) {
        return YM_FAIL(error, YOMP_ERROR_STATE, "pick a unit that is in play",
                       "unit %lu has left by its goal", (unsigned long)unit);
    }
    YM_TRY(yomp_crowd_send(run->crowd, runner->unit, to, error));
    if (sent->arrival_frame != 0 && run->arrived_count > 0) run->arrived_count--;
    sent->arrival_frame = 0;
    runner->leaves = false;
    runner->least_cost = INFINITY;
    return YOMP_OK;
}

yomp_status yomp_run_set_person(yomp_run *run, uint32_t unit, bool person, yomp_error *error) {
    YM_TRY(check_commanded(run, YOMP_VIEW_SIDE, unit, error));
    ym_side_run *side = run->side;
    ym_player player = side->players.items[unit];
    player.is_person = person;
    if (!person) player.held = 0;
    YM_TRY(side->team ? yomp_team_set_person(side->team, unit, person, error)
                      : ym_side_run_direct(&player, error));
    side->players.items[unit] = player;
    return YOMP_OK;
}

yomp_status yomp_run_set_keys(yomp_run *run, uint32_t unit, yomp_keys keys, yomp_error *error) {
    YM_TRY(check_commanded(run, YOMP_VIEW_SIDE, unit, error));
    ym_player *player = &run->side->players.items[unit];
    if (!player->is_person) {
        return YM_FAIL(error, YOMP_ERROR_STATE, "call yomp_run_set_person() first",
                       "the AI presses the keys of unit %lu", (unsigned long)unit);
    }
    player->held = keys & (YOMP_KEY_EXTRA - 1); /* the built-in body has no others */
    return YOMP_OK;
}

yomp_world *yomp_run_world(yomp_run *run) {
    return run ? run->world : NULL;
}

yomp_crowd *yomp_run_crowd(yomp_run *run) {
    return run ? run->crowd : NULL;
}

yomp_arena *yomp_run_arena(yomp_run *run) {
    return run && run->agents ? run->agents->arena : NULL;
}

const yomp_course *yomp_run_course(const yomp_run *run) {
    return run && run->side ? run->side->course : NULL;
}

const yomp_stage *yomp_run_stage(const yomp_run *run) {
    return run && run->side ? run->side->stage : NULL;
}

static bool is_character(const yomp_run *run, uint32_t unit) {
    return run && run->side && unit < run->units.count;
}

yomp_atlas *yomp_run_atlas(yomp_run *run, uint32_t unit) {
    return is_character(run, unit) ? ym_troupe_of(run->side, unit)->atlas : NULL;
}

yomp_crew *yomp_run_crew(yomp_run *run, uint32_t unit) {
    return is_character(run, unit) ? run->side->players.items[unit].crew : NULL;
}

yomp_team *yomp_run_team(yomp_run *run) {
    return run && run->side ? run->side->team : NULL;
}

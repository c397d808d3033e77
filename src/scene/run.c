/* A run's life, its end, and its reports, in either view. */
#include "scene/run.h"

#include "base/abi.h"
#include "base/error.h"
#include "scene/agents.h"
#include "scene/scene.h"
#include "scene/side_run.h"

#include <math.h>
#include <stdio.h>

/* Over two years, and within what a frame number holds. */
#define LONGEST_RUN_SECONDS 7e7

void yomp_run_def_init(yomp_run_def *def, size_t struct_size) {
    yomp_run_def defaults = {.seconds = 600, .patience = 30};
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

yomp_status yomp_run_create(const yomp_scene *scene, const yomp_run_def *def, yomp_run **run,
                            yomp_error *error) {
    YM_REQUIRE(scene);
    YM_REQUIRE(run);
    yomp_run_def ours = yomp_default_run_def();
    if (def) YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_run_def", error));
    YM_TRY(ym_check_not_negative(ours.seconds, "seconds", error));
    YM_TRY(ym_check_positive(ours.patience, "patience", error));
    ours.seconds = fmin(ours.seconds, LONGEST_RUN_SECONDS);
    if (!ours.allocator.resize) ours.allocator = scene->def.allocator;

    ym_memory memory = ym_memory_make(&ours.allocator);
    yomp_run *made = (yomp_run *)ym_allocate(&memory, sizeof *made);
    if (!made) return YM_OUT_OF_MEMORY(error);
    made->memory = memory;
    made->def = ours;
    made->item_count = scene->items.count;
    made->layout = ym_scene_hash_layout(scene);
    made->step = 1.0 / YOMP_RUN_HZ;
    yomp_status status = scene->def.view == YOMP_VIEW_SIDE ? ym_side_run_set_up(made, scene, error)
                                                           : ym_top_run_set_up(made, scene, error);
    if (status != YOMP_OK) {
        yomp_run_destroy(made);
        return status;
    }
    *run = made;
    return YOMP_OK;
}

void yomp_run_destroy(yomp_run *run) {
    if (!run) return;
    ym_agents_release(run);
    ym_side_run_release(run);
    yomp_crowd_destroy(run->crowd);
    yomp_world_destroy(run->world);
    YM_RELEASE(&run->memory, run->spawns);
    YM_RELEASE(&run->memory, run->units);
    YM_RELEASE(&run->memory, run->runners);
    YM_RELEASE(&run->memory, run->losses);
    YM_RELEASE(&run->memory, run->events);
    ym_free(&run->memory, run, sizeof *run);
}

static void end_unfinished(yomp_run *run, yomp_run_state state, const char *when, double seconds) {
    unsigned long count = run->units.count - run->agent_count;
    unsigned long missing = count - run->arrived_count;
    run->state = state;
    if (missing == 0 && !run->side) {
        (void)snprintf(run->reason, sizeof run->reason,
                       "all units had arrived, but not come to rest, %s %g s", when, seconds);
    } else {
        (void)snprintf(run->reason, sizeof run->reason, "%lu of %lu units had not arrived %s %g s",
                       missing, count, when, seconds);
    }
}

void ym_run_judge(yomp_run *run, bool won) {
    double rate = 1 / run->step;
    bool is_late = run->frame + 1.0 > run->def.seconds * rate || run->frame == UINT32_MAX;
    if (run->agents && run->agent_count == run->units.count) {
        if (is_late) run->state = YOMP_RUN_DONE;
    } else if (won) {
        run->state = YOMP_RUN_DONE;
    } else if (is_late) {
        end_unfinished(run, YOMP_RUN_TIMEOUT, "after", run->def.seconds);
    } else if (run->frame - run->progress_frame >= run->def.patience * rate) {
        end_unfinished(run, YOMP_RUN_GAVE_UP, "with no progress for", run->def.patience);
    }
}

yomp_status yomp_run_step(yomp_run *run, yomp_error *error) {
    YM_REQUIRE(run);
    if (run->state != YOMP_RUN_PLAYING && !run->def.plays_on) {
        return YM_FAIL(error, YOMP_ERROR_STATE, "step only while it is YOMP_RUN_PLAYING",
                       "the run is over (%s)", yomp_run_state_name(run->state));
    }
    YM_TRY(ym_agents_step(run, error));
    return run->side ? ym_side_run_step(run, error) : ym_top_run_step(run, error);
}

const char *yomp_run_state_name(yomp_run_state state) {
    static const char *const names[] = {"playing", "done", "timeout", "unwinnable", "gave-up"};
    return state >= 0 && state <= YOMP_RUN_GAVE_UP ? names[state] : "unknown";
}

yomp_status yomp_run_get_info(const yomp_run *run, yomp_run_info *info, yomp_error *error) {
    YM_REQUIRE(run);
    yomp_run_info ours = {.state = run->state,
                          .reason = run->reason,
                          .frame = run->frame,
                          .unit_count = run->units.count,
                          .arrived_count = run->arrived_count,
                          .destroyed_count = run->losses.count,
                          .hash = run->hash,
                          .seconds = run->frame * run->step,
                          .deaths = run->deaths,
                          .returns = run->returns,
                          .agent_count = run->agent_count};
    return ym_write_output(info, &ours, sizeof ours, "yomp_run_info", error);
}

uint32_t yomp_run_spawns(const yomp_run *run, yomp_run_spawn *spawns, uint32_t capacity,
                         size_t stride) {
    if (!run) return 0;
    ym_list list = {spawns, capacity, stride};
    return ym_list_fill(list, run->spawns.items, run->spawns.count, sizeof *spawns, sizeof *spawns);
}

uint32_t yomp_run_units(const yomp_run *run, yomp_run_unit *units, uint32_t capacity,
                        size_t stride) {
    if (!run) return 0;
    ym_list list = {units, capacity, stride};
    /* Combatants are in the order of their units. */
    uint32_t combatants = run->agents ? run->agents->combatants.count : 0;
    for (uint32_t i = 0, next = 0; i < run->units.count && i < capacity; i++) {
        yomp_run_unit unit = run->units.items[i];
        unit.person = run->side && run->side->players.items[i].is_person;
        unit.body = run->side ? run->side->players.items[i].pilot : run->runners.items[i].unit;
        if (next < combatants && run->agents->combatants.items[next].unit == i)
            unit.actor = run->agents->combatants.items[next++].actor;
        ym_list_put(list, i, &unit, sizeof unit);
    }
    return run->units.count;
}

uint32_t yomp_run_losses(const yomp_run *run, yomp_run_loss *losses, uint32_t capacity,
                         size_t stride) {
    if (!run) return 0;
    ym_list list = {losses, capacity, stride};
    return ym_list_fill(list, run->losses.items, run->losses.count, sizeof *losses, sizeof *losses);
}

/* Playing a top-down run, and watching its units. */
#include "scene/run.h"

#include "base/error.h"
#include "base/hash.h"
#include "geometry/vec.h"
#include "scene/agents.h"
#include "world/world.h"

/* A unit that stays within this share of its radius of one spot is at rest. */
#define RUN_REST_SLACK 0.04

/* Progress is getting nearer by what this many seconds on the cheapest ground would bring. */
#define RUN_PROGRESS_SECONDS 0.25

static void watch_rest(yomp_run *run, ym_runner *runner, const yomp_unit_info *info) {
    double strayed = ym_distance(info->position, runner->rest);
    if (info->state == YOMP_UNIT_ARRIVED && strayed <= RUN_REST_SLACK * info->radius) return;
    runner->rest = info->position;
    run->restless_frame = run->frame;
}

static void watch_runner_progress(yomp_run *run, ym_runner *runner, const yomp_unit_info *info) {
    if (info->waiting) runner->least_cost = INFINITY; /* its cost so far is only a guess */
    double stride = RUN_PROGRESS_SECONDS * info->speed * run->cheapest_ground;
    bool nearer = info->remaining_cost < runner->least_cost - stride;
    if (nearer && !info->waiting) runner->least_cost = info->remaining_cost;
    if (nearer || info->state == YOMP_UNIT_ATTACKING) run->progress_frame = run->frame;
}

static yomp_status observe_unit(yomp_run *run, uint32_t index, yomp_error *error) {
    yomp_run_unit *unit = &run->units.items[index];
    ym_runner *runner = &run->runners.items[index];
    yomp_unit_info info = YOMP_INIT(yomp_unit_info);
    YM_TRY(yomp_crowd_get_unit(run->crowd, runner->unit, &info, error));
    unit->position = info.position;
    unit->state = info.state;
    unit->word = yomp_unit_state_name(info.state);
    run->hash = ym_hash_point(run->hash, info.position);
    run->hash = ym_hash_word(run->hash, (uint64_t)info.state);
    if (unit->agent) return YOMP_OK;

    if (info.state == YOMP_UNIT_ARRIVED && unit->arrival_frame == 0 && run->frame > 0) {
        unit->arrival_frame = run->frame;
        unit->removed = runner->leaves;
        run->arrived_count++;
        run->progress_frame = run->frame;
    }
    if (!runner->leaves) watch_rest(run, runner, &info);
    watch_runner_progress(run, runner, &info);
    return YOMP_OK;
}

yomp_status ym_top_run_observe(yomp_run *run, yomp_error *error) {
    for (uint32_t i = 0; i < run->units.count; i++) {
        if (!run->units.items[i].removed) YM_TRY(observe_unit(run, i, error));
    }
    ym_agents_observe(run);
    /* Units that leave never set `restless_frame`, and need no rest. */
    bool rested = run->restless_frame == 0 || run->frame - run->restless_frame >= YOMP_RUN_HZ;
    if (run->state == YOMP_RUN_PLAYING)
        ym_run_judge(run, run->arrived_count == run->units.count - run->agent_count && rested);
    return YOMP_OK;
}

static yomp_status dismiss_arrivals(yomp_run *run, yomp_error *error) {
    for (uint32_t i = 0; i < run->units.count; i++) {
        ym_runner *runner = &run->runners.items[i];
        if (!run->units.items[i].removed || runner->unit == 0) continue;
        YM_TRY(yomp_crowd_remove_unit(run->crowd, runner->unit, error));
        runner->unit = 0;
    }
    return YOMP_OK;
}

static void record_losses(yomp_run *run) {
    for (uint32_t i = 0; i < run->events.count; i++) {
        const yomp_crowd_event *event = &run->events.items[i];
        if (event->kind != YOMP_CROWD_DESTROYED) continue;
        /* The game may have added breakables of its own, or repaired one that had fallen. */
        bool is_item = ym_ids_is_original(&run->world->ids, event->shape, run->scene_shape_ids) &&
                       event->shape_user < run->item_count;
        if (!is_item || run->losses.count == run->losses.capacity) continue;
        yomp_run_loss loss = {(uint32_t)event->shape_user, run->frame};
        run->losses.items[run->losses.count++] = loss;
        run->hash = ym_hash_word(run->hash, loss.item);
    }
}

yomp_status ym_top_run_step(yomp_run *run, yomp_error *error) {
    if (!run->crowd_ahead) {
        YM_TRY(dismiss_arrivals(run, error));
        YM_TRY(yomp_crowd_step(run->crowd, 1.0 / YOMP_RUN_HZ, error));
        run->crowd_ahead = true;
    }
    uint32_t count = yomp_crowd_events(run->crowd, NULL, 0, sizeof(yomp_crowd_event));
    if (!YM_RESIZE(&run->memory, run->events, count)) return YM_OUT_OF_MEMORY(error);
    yomp_crowd_events(run->crowd, run->events.items, count, sizeof(yomp_crowd_event));

    run->crowd_ahead = false;
    run->frame++;
    record_losses(run);
    return ym_top_run_observe(run, error);
}

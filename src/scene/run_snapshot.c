/* A run in a snapshot: its objects, and how far it has come. What was settled when it was made is
 * only compared. */
#include "crowd/stored.h"
#include "scene/agents.h"
#include "scene/side_run.h"

static void match_run(ym_stream *stream, const yomp_run *run) {
    ym_stream_match(stream, run->side != NULL, "view");
    ym_stream_match(stream, run->layout, "level");
    ym_stream_match(stream, run->spawns.count, "number of spawns");
    for (uint32_t i = 0; i < run->spawns.count; i++) {
        ym_stream_match(stream, run->spawns.items[i].spawn, "level");
        ym_stream_match(stream, run->spawns.items[i].unit_count, "number of units");
    }
    ym_stream_match(stream, run->agent_count, "number of agents");
}

static void walk_run_unit(ym_stream *stream, yomp_run_unit *unit) {
    ym_stream_vec2(stream, &unit->position);
    ym_stream_choice(stream, &unit->state, YOMP_UNIT_ARRIVED + 1);
    ym_stream_u32(stream, &unit->arrival_frame);
    ym_stream_bool(stream, &unit->removed);
    ym_stream_u32(stream, &unit->keys);
}

static void walk_runner(ym_stream *stream, ym_runner *runner) {
    ym_stream_u64(stream, &runner->unit);
    ym_stream_bool(stream, &runner->leaves);
    ym_stream_vec2(stream, &runner->rest);
    ym_stream_cost(stream, &runner->least_cost);
}

static void walk_run_lists(ym_stream *stream, const yomp_run *live, yomp_run *run) {
    if (stream->is_reading) {
        bool has_room = YM_RESIZE(stream->memory, run->units, live->units.count) &&
                        YM_RESIZE(stream->memory, run->runners, live->runners.count);
        if (!ym_stream_allocated(stream, has_room)) return;
        for (uint32_t i = 0; i < live->units.count; i++)
            run->units.items[i] = live->units.items[i];
    }
    for (uint32_t i = 0; i < run->units.count; i++)
        walk_run_unit(stream, &run->units.items[i]);
    for (uint32_t i = 0; i < run->runners.count; i++)
        walk_runner(stream, &run->runners.items[i]);
    YM_STREAM_ARRAY(stream, run->losses, sizeof(yomp_run_loss));
    (void)ym_stream_check(stream, run->losses.count <= live->losses.capacity, "count");
    for (uint32_t i = 0; i < run->losses.count; i++) {
        ym_stream_index(stream, &run->losses.items[i].item, live->item_count);
        ym_stream_u32(stream, &run->losses.items[i].frame);
    }
}

static void walk_run(ym_stream *stream, void *object, void *state) {
    yomp_run *live = (yomp_run *)object;
    yomp_run *run = (yomp_run *)state;
    stream->memory = &live->memory;
    match_run(stream, live);
    if (live->side) {
        (void)ym_stream_object(stream, &ym_kept_side_run, live->side);
    } else {
        (void)ym_stream_object(stream, &ym_kept_world, live->world);
        (void)ym_stream_object(stream, &ym_kept_crowd, live->crowd);
    }
    if (live->agents) (void)ym_stream_object(stream, &ym_kept_agents, live->agents);
    walk_run_lists(stream, live, run);
    ym_stream_choice(stream, &run->state, YOMP_RUN_GAVE_UP + 1);
    ym_stream_text(stream, run->reason, sizeof run->reason);
    ym_stream_u32(stream, &run->frame);
    ym_stream_index(stream, &run->arrived_count, live->units.count + 1);
    ym_stream_u32(stream, &run->deaths);
    ym_stream_u32(stream, &run->returns);
    ym_stream_u32(stream, &run->restless_frame);
    ym_stream_u32(stream, &run->progress_frame);
    ym_stream_bool(stream, &run->crowd_ahead);
    ym_stream_u64(stream, &run->hash);
}

static void commit_run(void *object, void *state) {
    yomp_run *live = (yomp_run *)object;
    yomp_run *draft = (yomp_run *)state;
    YM_SWAP(live->units, draft->units);
    YM_SWAP(live->runners, draft->runners);
    for (live->losses.count = 0; live->losses.count < draft->losses.count; live->losses.count++)
        live->losses.items[live->losses.count] = draft->losses.items[live->losses.count];
    live->state = draft->state;
    memcpy(live->reason, draft->reason, sizeof live->reason);
    live->frame = draft->frame;
    live->arrived_count = draft->arrived_count;
    live->deaths = draft->deaths;
    live->returns = draft->returns;
    live->restless_frame = draft->restless_frame;
    live->progress_frame = draft->progress_frame;
    live->crowd_ahead = draft->crowd_ahead;
    live->hash = draft->hash;
    for (uint32_t i = 0; i < live->units.count && !live->side; i++)
        live->units.items[i].word = yomp_unit_state_name(live->units.items[i].state);
    if (live->side) ym_side_run_name_states(live);
    ym_agents_name_states(live);
}

static void discard_run_draft(void *object, void *state) {
    ym_memory *memory = &((yomp_run *)object)->memory;
    yomp_run *draft = (yomp_run *)state;
    YM_RELEASE(memory, draft->units);
    YM_RELEASE(memory, draft->runners);
    YM_RELEASE(memory, draft->losses);
}

static const ym_kept_type KEPT_RUN = {YM_KEPT_RUN, "run",      sizeof(yomp_run),
                                      walk_run,    commit_run, discard_run_draft};

yomp_status yomp_history_add_run(yomp_history *history, yomp_run *run, yomp_error *error) {
    return ym_history_add(history, &KEPT_RUN, run, error);
}

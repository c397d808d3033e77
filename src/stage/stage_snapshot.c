/* A stage in a snapshot. */
#include "body/stored.h"
#include "stage/stage.h"

static void walk_actor(ym_stream *stream, const yomp_course *course, ym_actor *actor,
                       yomp_character *shown) {
    yomp_body_def def = actor->body.def;
    ym_stream_body_def(stream, &def, course->def.scale);
    ym_stream_body_state(stream, &actor->state);
    ym_stream_vec2(stream, &actor->checkpoint);
    ym_stream_u64(stream, &actor->checkpoint_piece);
    ym_stream_bool(stream, &actor->bystander);
    ym_stream_bool(stream, &actor->arrived);
    ym_stream_choice(stream, &shown->presence, YOMP_CHARACTER_GONE + 1);
    ym_stream_u32(stream, &shown->hits);
    yomp_footing footing = actor->state.motion.footing;
    (void)ym_stream_check(stream, footing >= 0 && footing <= YOMP_FOOTING_WATER, "footing");
    if (!ym_stream_has_read(stream)) return;
    ym_body_init(&actor->body, course, &def);
    shown->motion = actor->state.motion;
    shown->size = def.size;
    shown->state = &actor->state;
}

static void walk_actors(ym_stream *stream, const yomp_course *course, yomp_stage *stage) {
    YM_STREAM_ARRAY(stream, stage->actors, YM_BODY_FIGURES * sizeof(double));
    uint32_t count = stage->actors.count;
    if (ym_stream_has_read(stream) && count > 0) {
        if (!ym_stream_allocated(stream, YM_RESIZE(stream->memory, stage->characters, count)))
            return;
        memset(stage->characters.items, 0, count * sizeof(yomp_character));
    }
    const ym_actor *actors = stage->actors.items;
    for (uint32_t i = 0; i < count && ym_stream_ok(stream); i++) {
        walk_actor(stream, course, &stage->actors.items[i], &stage->characters.items[i]);
        (void)ym_stream_check(stream, actors[i].body.def.step == actors[0].body.def.step, "body");
    }
}

static void walk_stage_mechanisms(ym_stream *stream, yomp_stage *stage) {
    YM_STREAM_ARRAY(stream, stage->mechanisms, 3 * sizeof(double));
    uint32_t count = stage->mechanisms.count;
    for (uint32_t i = 0; i < count; i++) {
        yomp_mechanism *state = &stage->mechanisms.items[i];
        ym_stream_mechanism(stream, state);
        (void)ym_stream_check(stream, state->progress >= 0 && state->timer >= 0, "mechanism");
    }
    if (stream->is_reading &&
        !ym_stream_allocated(stream, YM_RESIZE(stream->memory, stage->mechanism_pieces, count)))
        return;
    ym_stream_values(stream, stage->mechanism_pieces.items, count, sizeof(yomp_id));
}

static void walk_stage(ym_stream *stream, void *object, void *state) {
    yomp_stage *live = (yomp_stage *)object;
    yomp_stage *stage = (yomp_stage *)state;
    stream->memory = &live->memory;
    if (!ym_stream_needs(stream, live->course, "course")) return;
    walk_actors(stream, live->course, stage);
    walk_stage_mechanisms(stream, stage);
    YM_STREAM_ARRAY(stream, stage->events, sizeof(yomp_stage_event));
    for (uint32_t i = 0; i < stage->events.count; i++) {
        yomp_stage_event *event = &stage->events.items[i];
        ym_stream_choice(stream, &event->kind, YOMP_STAGE_CRUMBLED + 1);
        ym_stream_index_or_none(stream, &event->character, stage->actors.count);
        ym_stream_u64(stream, &event->piece);
    }
    ym_stream_u32(stream, &stage->frame);
    ym_stream_u32(stream, &stage->deaths);
    ym_stream_bool(stream, &stage->won);
    ym_stream_u64(stream, &stage->hash);
}

static void commit_stage(void *object, void *state) {
    const yomp_stage *live = (const yomp_stage *)object;
    yomp_stage *draft = (yomp_stage *)state;
    draft->memory = live->memory;
    draft->course = live->course;
    draft->revision = UINT64_MAX; /* so that it looks at the course again */
    ym_exchange(object, draft, sizeof *draft);
}

static void discard_stage(void *object, void *draft) {
    ym_stage_release((yomp_stage *)draft, &((yomp_stage *)object)->memory);
}

const ym_kept_type ym_kept_stage = {YM_KEPT_STAGE, "stage",      sizeof(yomp_stage),
                                    walk_stage,    commit_stage, discard_stage};

yomp_status yomp_history_add_stage(yomp_history *history, yomp_stage *stage, yomp_error *error) {
    return ym_history_add(history, &ym_kept_stage, stage, error);
}

/* One pilot in a snapshot. What its next frame would overwrite unread is left out. */
#include "pilot/stored.h"

bool ym_stream_take_state(const ym_crew_walk *walk, ym_dummy *dummy) {
    ym_stream *stream = walk->stream;
    if (!ym_stream_has_read(stream)) return ym_stream_ok(stream);
    dummy->state = ym_rig_take(&walk->live->rig);
    ym_stream_stop(stream, ym_rig_status(&walk->live->rig, stream->error));
    return ym_stream_ok(stream);
}

static void save_own_state(ym_stream *stream, yomp_crew *crew, const void *state) {
    const yomp_physics *physics = &crew->physics;
    size_t size = 0;
    yomp_status status =
        physics->save(physics->context, state, crew->saved.items, crew->saved.capacity, &size);
    if (status == YOMP_OK && size > crew->saved.capacity) {
        if (!ym_stream_allocated(stream, YM_RESERVE(&crew->memory, crew->saved, size))) return;
        status =
            physics->save(physics->context, state, crew->saved.items, crew->saved.capacity, &size);
    }
    if (status != YOMP_OK || size > crew->saved.capacity) {
        YM_STREAM_FAIL(stream, YOMP_ERROR_CALLBACK, "mend `save` in yomp_physics",
                       "the game's physics could not save a state: %s",
                       status != YOMP_OK ? yomp_status_name(status) : "its size keeps growing");
        return;
    }
    uint32_t count = (uint32_t)size;
    ym_stream_u32(stream, &count);
    ym_stream_values(stream, crew->saved.items, count, 1);
}

static void load_own_state(ym_stream *stream, const yomp_physics *physics, void *state) {
    uint32_t count = 0;
    ym_stream_count(stream, &count, 1);
    const uint8_t *bytes = ym_stream_take(stream, count);
    if (!ym_stream_ok(stream)) return;
    yomp_status status = physics->load(physics->context, state, bytes, count);
    if (status == YOMP_OK) return;
    YM_STREAM_FAIL(stream, YOMP_ERROR_CALLBACK, "restore it with the physics that saved it",
                   "the game's physics could not load a state: %s", yomp_status_name(status));
}

static void walk_seen_motion(ym_stream *stream, yomp_motion *motion) {
    ym_stream_motion(stream, motion);
    (void)ym_stream_check(stream, ym_motion_is_sane(motion), "motion");
}

void ym_stream_dummy(const ym_crew_walk *walk, ym_dummy *dummy) {
    ym_stream *stream = walk->stream;
    const yomp_physics *physics = &walk->live->physics;
    walk_seen_motion(stream, &dummy->now);
    ym_stream_u32(stream, &dummy->exposure);
    if (!ym_stream_ok(stream)) return;
    if (walk->atlas->built_in)
        ym_stream_body_state(stream, (yomp_body_state *)dummy->state);
    else if (!physics->save)
        ym_stream_values(stream, dummy->state, (size_t)physics->state_size, 1);
    else if (stream->is_reading)
        load_own_state(stream, physics, dummy->state);
    else
        save_own_state(stream, walk->live, dummy->state);
}

/* A number of a place or a link, out of `count`. */
static void walk_atlas_number(const ym_crew_walk *walk, uint32_t *number, uint32_t count) {
    if (walk->has_numbers)
        ym_stream_index_or_none(walk->stream, number, count);
    else if (walk->stream->is_reading)
        *number = YM_NONE;
}

static void walk_errand(const ym_crew_walk *walk, ym_errand *errand) {
    ym_stream *stream = walk->stream;
    const ym_sheet *sheet = &walk->atlas->sheet;
    ym_stream_choice(stream, &errand->kind, YOMP_ERRAND_CHASE + 1);
    ym_stream_vec2(stream, &errand->point);
    ym_stream_u64(stream, &errand->piece);
    ym_stream_u32(stream, &errand->character);
    ym_stream_number(stream, &errand->tolerance);
    ym_stream_indices(stream, &errand->supposed, YM_NONE);
    ym_stream_indices(stream, &errand->forbidden, YM_NONE);
    if (stream->is_reading) errand->node = YM_NONE;
    if (ym_stream_edition(stream, sheet, &errand->edition)) {
        ym_stream_indices(stream, &errand->forbidden_edges, sheet->links.count);
        if (errand->kind == YOMP_ERRAND_NODE)
            ym_stream_index_or_none(stream, &errand->node, sheet->land.places.count);
    }
    if (!walk->has_numbers) return;
    ym_stream_bool(stream, &errand->resolved);
    if (!errand->resolved) return;
    ym_stream_indices(stream, &errand->goals, sheet->land.places.count);
    ym_stream_indices(stream, &errand->barred, sheet->links.count);
}

static void walk_belief(const ym_crew_walk *walk, ym_pilot *pilot) {
    ym_stream *stream = walk->stream;
    bool believes = pilot->belief != NULL;
    ym_stream_bool(stream, &believes);
    if (!believes) return;
    yomp_body_def figures = (pilot->belief ? pilot->belief->traits : walk->atlas->traits).figures;
    double *const learnt[] = {&figures.gravity, &figures.run_speed, &figures.jump_speed};
    for (size_t i = 0; i < sizeof learnt / sizeof *learnt; i++) {
        double given = *learnt[i];
        ym_stream_number(stream, learnt[i]);
        bool makes_sense = *learnt[i] == given || ym_is_credible(*learnt[i], given);
        (void)ym_stream_check(stream, makes_sense && walk->atlas->built_in, "body");
    }
    if (ym_stream_has_read(stream))
        (void)ym_stream_allocated(stream, ym_believe(walk->live, pilot, figures));
}

static void walk_pilot_route(const ym_crew_walk *walk, ym_pilot *pilot) {
    ym_stream *stream = walk->stream;
    const ym_sheet *sheet = &walk->atlas->sheet;
    walk_atlas_number(walk, &pilot->place, sheet->land.places.count);
    walk_atlas_number(walk, &pilot->end, sheet->land.places.count);
    walk_atlas_number(walk, &pilot->puzzle, sheet->links.count);
    if (!walk->has_numbers) return;
    ym_stream_indices(stream, &pilot->route, sheet->links.count);
    ym_stream_index(stream, &pilot->cursor, pilot->route.count + 1);
    ym_stream_indices(stream, &pilot->boardings, sheet->links.count);
}

/* For two places of one sheet. */
static bool is_same_place(const ym_place *a, const ym_place *b) {
    return a->floor == b->floor && a->piece == b->piece && ym_same(a->left, b->left) &&
           ym_same(a->right, b->right);
}

/* Of a leg that has a link, it is nearly always the place that the link has there. */
static void walk_leg_end(const ym_crew_walk *walk, ym_place *end, uint32_t likely) {
    const ym_place *place =
        likely == YM_NONE ? NULL : &walk->atlas->sheet.land.places.items[likely];
    bool is_likely = place && !walk->stream->is_reading && is_same_place(end, place);
    ym_stream_bool(walk->stream, &is_likely);
    if (!is_likely)
        ym_stream_place(walk->stream, end);
    else if (ym_stream_check(walk->stream, place != NULL, "jump") && place &&
             walk->stream->is_reading)
        *end = *place;
}

static void walk_pilot_leg(const ym_crew_walk *walk, ym_pilot *pilot) {
    ym_stream *stream = walk->stream;
    ym_side_leg *leg = &pilot->leg;
    if (stream->is_reading) pilot->leg_link = YM_NONE;
    ym_stream_bool(stream, &pilot->has_leg);
    if (!pilot->has_leg) return;
    walk_atlas_number(walk, &pilot->leg_link, walk->atlas->sheet.links.count);
    const ym_side_link *link = walk->has_numbers && pilot->leg_link != YM_NONE
                                   ? &walk->atlas->sheet.links.items[pilot->leg_link]
                                   : NULL;
    walk_leg_end(walk, &pilot->leg_from, link ? link->edge.from : YM_NONE);
    walk_leg_end(walk, &pilot->leg_to, link ? link->edge.to : YM_NONE);
    ym_stream_vec2(stream, &pilot->landing);
    ym_stream_u32(stream, &pilot->leg_limit);

    ym_stream_plan(stream, &leg->plan);
    uint32_t *const counts[] = {&leg->frames, &leg->since_press, &leg->stroke, &leg->stroke_frames,
                                &leg->stuck};
    YM_STREAM_WORDS(stream, counts);
    ym_stream_u8(stream, &leg->phase);
    ym_stream_u8(stream, &leg->air_jumps);
    ym_stream_bool(stream, &leg->flew);
    ym_stream_bool(stream, &leg->gate_passed);
    double *const numbers[] = {&leg->last.x, &leg->last.y, &leg->left_at.x, &leg->left_at.y};
    YM_STREAM_NUMBERS(stream, numbers);
    if (leg->plan.stroke_count > 0) ym_stream_strokes(stream, &pilot->script);
    if (!stream->is_reading) return;
    ym_plan copied = leg->plan;
    copied.first_stroke = 0;
    (void)ym_stream_check(stream,
                          leg->phase <= YM_FLYING &&
                              ym_script_is_sound(&copied, &pilot->script, &walk->atlas->traits),
                          "jump");
}

static void walk_marks(const ym_crew_walk *walk, ym_pilot *pilot) {
    ym_stream *stream = walk->stream;
    YM_STREAM_ARRAY(stream, pilot->marks, 8 * sizeof(double));
    for (uint32_t i = 0; i < pilot->marks.count; i++) {
        ym_failure *mark = &pilot->marks.items[i];
        if (walk->has_numbers) ym_stream_index(stream, &mark->link, walk->atlas->sheet.links.count);
        ym_stream_u32(stream, &mark->failures);
        ym_stream_u64(stream, &mark->frame);
        ym_stream_vec2(stream, &mark->from);
        ym_stream_vec2(stream, &mark->to);
        ym_stream_box(stream, &mark->box);
        ym_stream_bool(stream, &mark->weighed);
        ym_stream_bool(stream, &mark->unplannable);
    }
}

/* Those for an earlier bake still tell whether the next ones are a rise. */
static void walk_surcharges(const ym_crew_walk *walk, ym_pilot *pilot) {
    ym_stream *stream = walk->stream;
    const ym_sheet *sheet = &walk->atlas->sheet;
    bool are_current = ym_stream_edition(stream, sheet, &pilot->surcharged);
    YM_STREAM_ARRAY(stream, pilot->surcharges, sizeof(double));
    for (uint32_t i = 0; i < pilot->surcharges.count; i++) {
        yomp_surcharge *surcharge = &pilot->surcharges.items[i];
        if (are_current) ym_stream_index(stream, &surcharge->edge, sheet->links.count);
        ym_stream_number(stream, &surcharge->cost);
        (void)ym_stream_check(stream, surcharge->cost >= 0, "cost");
    }
}

static void walk_pilot_counters(ym_stream *stream, ym_pilot *pilot) {
    uint32_t *const counts[] = {&pilot->character,  &pilot->immune,       &pilot->hits,
                                &pilot->waited,     &pilot->false_starts, &pilot->keys,
                                &pilot->waits_for,  &pilot->searches,     &pilot->empty_searches,
                                &pilot->corrections};
    bool *const flags[] = {&pilot->has_shadow, &pilot->struck, &pilot->stale,
                           &pilot->has_searched_keys, &pilot->has_hopped};
    YM_STREAM_WORDS(stream, counts);
    YM_STREAM_FLAGS(stream, flags);
    ym_stream_u64(stream, &pilot->next_search);
    ym_stream_u64(stream, &pilot->next_try);
    ym_stream_u64(stream, &pilot->advanced);
    ym_stream_cost(stream, &pilot->drift);
    ym_stream_cost(stream, &pilot->gravity_hunch);
    ym_stream_cost(stream, &pilot->nearest);
    double *const numbers[] = {&pilot->spot, &pilot->take_off.x, &pilot->take_off.y};
    YM_STREAM_NUMBERS(stream, numbers);
    ym_stream_choice(stream, &pilot->state, YOMP_PILOT_NO_ROUTE + 1);
    ym_stream_choice(stream, &pilot->method, YOMP_SEARCH_FLOOD + 1);
}

void ym_stream_pilot(const ym_crew_walk *walk, ym_pilot *pilot) {
    if (!ym_stream_take_state(walk, &pilot->shadow)) return;
    walk_pilot_counters(walk->stream, pilot);
    walk_seen_motion(walk->stream, &pilot->seen);
    if (pilot->has_shadow) ym_stream_dummy(walk, &pilot->shadow);
    walk_belief(walk, pilot);
    walk_errand(walk, &pilot->errand);
    walk_pilot_route(walk, pilot);
    walk_pilot_leg(walk, pilot);
    walk_marks(walk, pilot);
    walk_surcharges(walk, pilot);
}

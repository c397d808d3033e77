/* A crew in a snapshot: its pilots, what it last saw, and a search over keys that is under way. */
#include "pilot/stored.h"

static void match_crew_def(ym_stream *stream, const yomp_crew *crew) {
    const yomp_crew_def *def = &crew->def;
    const yomp_physics *physics = &crew->physics;
    ym_stream_tunable(stream, def->budget, "budget for a crew");
    ym_stream_tunable(stream, def->search_steps, "search_steps");
    ym_stream_tunable(stream, def->failures_to_block, "failures_to_block");
    ym_stream_tunable(stream, def->empty_searches, "empty_searches");
    ym_stream_match(stream, def->learns, "value of learns");
    ym_stream_tunable(stream, def->patience, "patience for a crew");
    ym_stream_tunable(stream, def->retry_seconds, "retry_seconds");
    ym_stream_tunable(stream, def->recent_seconds, "recent_seconds");
    ym_stream_match(stream, physics->save || crew->rig.body ? 0 : physics->state_size,
                    "state_size");
    if (!physics->create || physics->save) return;
    YM_STREAM_FAIL(stream, YOMP_ERROR_STATE, "set `save` and `load` in yomp_physics",
                   "a crew's states are objects of the game's, which it has no way to save");
}

static void walk_pilots(const ym_crew_walk *walk, yomp_crew *crew) {
    ym_stream *stream = walk->stream;
    ym_stream_ids(stream, &crew->ids);
    uint32_t count = crew->ids.slots.count;
    if (ym_stream_has_read(stream) && count > 0) {
        if (!ym_stream_allocated(stream, YM_RESIZE(stream->memory, crew->pilots, count))) return;
        memset(crew->pilots.items, 0, count * sizeof(ym_pilot));
    }
    for (uint32_t slot = 0; slot < count && ym_stream_ok(stream); slot++) {
        if (crew->ids.slots.items[slot].generation % 2 == 0) continue;
        ym_stream_pilot(walk, &crew->pilots.items[slot]);
        if (!stream->is_reading) continue;
        crew->pilots.items[slot].live = true;
        crew->pilot_count++;
    }
}

static void walk_crew_events(ym_stream *stream, yomp_crew *crew) {
    YM_STREAM_ARRAY(stream, crew->events, sizeof(yomp_id));
    for (uint32_t i = 0; i < crew->events.count; i++) {
        yomp_crew_event *event = &crew->events.items[i];
        ym_stream_u64(stream, &event->pilot);
        ym_stream_choice(stream, &event->kind, YOMP_CREW_CHECKPOINT + 1);
        ym_stream_u32(stream, &event->character);
        ym_stream_u32(stream, &event->edge);
    }
}

static void walk_search_aims(ym_stream *stream, ym_key_search *search, uint32_t place_count) {
    YM_STREAM_ARRAY(stream, search->roles, 1);
    ym_stream_values(stream, search->roles.items, search->roles.count, 1);
    (void)ym_stream_check(stream, search->roles.count == place_count + 1, "count");
    ym_stream_indices(stream, &search->wanted, place_count);
    ym_stream_u32(stream, &search->stride);
    (void)ym_stream_check(stream, search->stride >= 1 && search->stride <= YM_LONGEST_STRIDE,
                          "search");
    ym_stream_number(stream, &search->per_length);
    ym_stream_number(stream, &search->per_run);
    ym_stream_number(stream, &search->per_fall);
    ym_stream_number(stream, &search->offset);
    ym_stream_box(stream, &search->bounds);
    ym_stream_bool(stream, &search->ballistic);
    ym_stream_bool(stream, &search->greedy);
}

static bool presses_are_sound(const ym_key_search *search) {
    for (uint32_t i = 0; i < search->presses.count; i++) {
        const ym_press *press = &search->presses.items[i];
        if (press->parent == YM_NONE) continue;
        if (press->parent >= i || press->stroke.frames - 1 >= YM_MOST_STRIDES * search->stride)
            return false;
    }
    return true;
}

/* A table with no gap would be probed for ever. */
static bool count_seen_keys(ym_key_search *search) {
    uint32_t size = search->seen.count;
    for (uint32_t i = 0; i < size; i++)
        search->seen_count += search->seen.items[i] != 0;
    return size >= 8 && (size & (size - 1)) == 0 && search->seen_count <= size / 2 + 1;
}

static void walk_search_past(ym_stream *stream, ym_key_search *search, uint32_t place_count) {
    YM_STREAM_ARRAY(stream, search->presses, sizeof(ym_press));
    ym_stream_values(stream, search->presses.items,
                     search->presses.count * (sizeof(ym_press) / sizeof(uint32_t)),
                     sizeof(uint32_t));
    ym_stream_indices(stream, &search->seen, YM_NONE);
    if (ym_stream_has_read(stream))
        (void)ym_stream_check(stream, presses_are_sound(search) && count_seen_keys(search),
                              "search");
    YM_STREAM_ARRAY(stream, search->arrivals, sizeof(ym_arrival));
    for (uint32_t i = 0; i < search->arrivals.count; i++) {
        ym_arrival *arrival = &search->arrivals.items[i];
        ym_stream_index(stream, &arrival->press, search->presses.count);
        ym_stream_index(stream, &arrival->place, place_count);
        ym_stream_number(stream, &arrival->x);
    }
}

/* In the order of the heap. Where in `probes` each lies decides nothing. */
static void walk_open_probes(const ym_crew_walk *walk, ym_key_search *search) {
    ym_stream *stream = walk->stream;
    YM_STREAM_ARRAY(stream, search->open, sizeof(yomp_motion));
    uint32_t count = search->open.count;
    if (stream->is_reading) {
        search->open.count = 0; /* it counts those that hold a state */
        if (!ym_stream_allocated(stream, YM_RESIZE(stream->memory, search->probes, count) &&
                                             YM_RESERVE(stream->memory, search->vacant, count)))
            return;
    }
    for (uint32_t i = 0; i < count; i++) {
        ym_heap_entry *entry = &search->open.items[i];
        if (stream->is_reading) entry->item = i;
        ym_probe *probe = &search->probes.items[entry->item];
        if (!ym_stream_take_state(walk, &probe->dummy)) return;
        if (stream->is_reading) search->open.count++;
        ym_stream_cost(stream, &entry->key);
        ym_stream_float(stream, &entry->tie);
        ym_stream_dummy(walk, &probe->dummy);
        ym_stream_index(stream, &probe->press, search->presses.count);
        uint32_t *const words[] = {&probe->frames, &probe->spent, &probe->needs, &probe->footsore,
                                   &probe->key};
        YM_STREAM_WORDS(stream, words);
    }
}

static void walk_long_search(const ym_crew_walk *walk, yomp_crew *crew) {
    ym_stream *stream = walk->stream;
    const ym_sheet *sheet = &walk->atlas->sheet;
    ym_long_search *job = &crew->long_search;
    ym_stream_index_or_none(stream, &job->pilot, crew->pilots.count);
    if (job->pilot == YM_NONE) return;
    ym_stream_index(stream, &job->link, sheet->links.count);
    ym_stream_index(stream, &job->fineness, YM_FINENESSES);
    ym_stream_u64(stream, &job->frame);
    ym_stream_u32(stream, &job->steps);
    ym_stream_vec2(stream, &job->from);
    if (job->steps == 0) return;
    walk_search_aims(stream, &crew->slow_search, sheet->land.places.count);
    walk_search_past(stream, &crew->slow_search, sheet->land.places.count);
    walk_open_probes(walk, &crew->slow_search);
}

static void walk_crew(ym_stream *stream, void *object, void *state) {
    yomp_crew *live = (yomp_crew *)object;
    yomp_crew *crew = (yomp_crew *)state;
    stream->memory = &live->memory;
    const yomp_atlas *atlas = (const yomp_atlas *)ym_stream_needs(stream, live->atlas, "atlas");
    if (!atlas) return;
    if (stream->is_reading) {
        crew->atlas = atlas;
        crew->ids.family = live->ids.family;
        crew->long_search.pilot = YM_NONE;
    }
    match_crew_def(stream, live);
    ym_crew_walk walk = {stream, live, atlas,
                         ym_stream_edition(stream, &atlas->sheet, &crew->baked)};
    ym_stream_revision(stream, atlas->course, &crew->edited);
    ym_stream_u32(stream, &crew->first);
    ym_stream_u64(stream, &crew->frame);
    ym_stream_u64(stream, &crew->conditions);
    ym_stream_u64(stream, &crew->work);
    YM_STREAM_ARRAY(stream, crew->rig.world, 3 * sizeof(double));
    for (uint32_t i = 0; i < crew->rig.world.count; i++)
        ym_stream_mechanism(stream, &crew->rig.world.items[i]);
    walk_pilots(&walk, crew);
    walk_crew_events(stream, crew);
    if (!walk.has_numbers) return;
    ym_stream_indices(stream, &crew->refuted, atlas->sheet.links.count);
    size_t mark = 0;
    if (!ym_perishable_begin(stream, &mark)) return;
    walk_long_search(&walk, crew);
    ym_perishable_end(stream, mark);
}

static void commit_crew(void *object, void *state) {
    yomp_crew *live = (yomp_crew *)object;
    yomp_crew *draft = (yomp_crew *)state;
    YM_SWAP(live->ids, draft->ids);
    YM_SWAP(live->pilots, draft->pilots);
    YM_SWAP(live->events, draft->events);
    YM_SWAP(live->refuted, draft->refuted);
    YM_SWAP(live->rig.world, draft->rig.world);
    live->pilot_count = draft->pilot_count;
    live->first = draft->first;
    live->frame = draft->frame;
    live->baked = draft->baked;
    live->edited = draft->edited;
    live->conditions = draft->conditions;
    live->work = draft->work;
    live->long_search = draft->long_search;
    live->restless_frame = live->frame; /* and so not the next step's */
    if (live->long_search.pilot == YM_NONE || live->long_search.steps == 0) return;
    YM_SWAP(live->slow_search, draft->slow_search);
    live->slow_search.rig = &live->rig;
    live->slow_search.land = &live->sheet->land;
}

static void discard_crew(void *object, void *state) {
    yomp_crew *live = (yomp_crew *)object;
    yomp_crew *draft = (yomp_crew *)state;
    for (uint32_t i = 0; i < draft->pilots.count; i++)
        ym_release_pilot(live, &draft->pilots.items[i]);
    ym_key_search_end(&draft->slow_search, &live->rig);
    ym_key_search_release(&draft->slow_search, &live->memory);
    YM_RELEASE(&live->memory, draft->ids.slots);
    YM_RELEASE(&live->memory, draft->pilots);
    YM_RELEASE(&live->memory, draft->events);
    YM_RELEASE(&live->memory, draft->refuted);
    YM_RELEASE(&live->memory, draft->rig.world);
}

const ym_kept_type ym_kept_crew = {YM_KEPT_CREW, "crew",      sizeof(yomp_crew),
                                   walk_crew,    commit_crew, discard_crew};

yomp_status yomp_history_add_crew(yomp_history *history, yomp_crew *crew, yomp_error *error) {
    return ym_history_add(history, &ym_kept_crew, crew, error);
}

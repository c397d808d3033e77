/* A field in a snapshot: the chart that it shows, and the one that it is paying for. Saving works
 * the rest of a build out ahead, so only finished charts are stored, and snapshots share them. */
#include "flow/stored.h"
#include "world/caches.h"

/* What a field has beside its charts. */
typedef struct field_progress {
    bool is_ready, is_building, is_overtaken, hp_dated, has_twin, is_repair;
    uint32_t restarts, parts_twinned;
    uint64_t builds, allowance, work;
} field_progress;

typedef struct field_draft {
    field_progress progress;
    ym_chart read[2];
    ym_chart *shown, *next; /* each is one of those, or of the live field's, or NULL */
} field_draft;

static bool has_next_chart(const field_progress *progress) {
    return progress->is_building && !progress->is_overtaken;
}

/* What does not apply is left 0, since a field that was cached has leftovers there. */
static field_progress progress_of(const yomp_field *field) {
    field_progress progress;
    memset(&progress, 0, sizeof progress);
    progress.is_ready = field->is_ready;
    progress.is_building = field->is_building;
    progress.is_overtaken = ym_field_is_overtaken(field);
    progress.restarts = field->restarts;
    progress.builds = field->builds;
    if (has_next_chart(&progress)) {
        progress.hp_dated = field->hp_dated;
        progress.is_repair = field->integration.is_repair;
        progress.allowance = field->allowance;
        progress.work = field->integration.work;
    } else if (field->is_ready && !field->is_building) {
        progress.hp_dated = !ym_field_is_current(field);
        progress.has_twin = field->integration.has_twin;
        progress.parts_twinned = progress.has_twin ? 0 : field->integration.parts_twinned;
    }
    return progress;
}

static void walk_field_progress(ym_stream *stream, field_progress *progress) {
    ym_stream_bool(stream, &progress->is_ready);
    ym_stream_bool(stream, &progress->is_building);
    ym_stream_bool(stream, &progress->is_overtaken);
    ym_stream_bool(stream, &progress->hp_dated);
    ym_stream_bool(stream, &progress->has_twin);
    ym_stream_bool(stream, &progress->is_repair);
    ym_stream_index(stream, &progress->restarts, YM_MOST_RESTARTS + 1);
    ym_stream_u32(stream, &progress->parts_twinned);
    ym_stream_u64(stream, &progress->builds);
    ym_stream_u64(stream, &progress->allowance);
    ym_stream_u64(stream, &progress->work);
    bool is_owed = progress->allowance <= progress->work && progress->work >> 40 == 0;
    (void)ym_stream_check(stream, !has_next_chart(progress) || is_owed, "field");
}

static void save_chart(ym_stream *stream, yomp_field *field, ym_chart *chart) {
    if (!ym_block_begin(stream, chart->stamp, 0)) return;
    ym_write_chart(stream, chart, field->cache.world, &field->integration.numbers);
    ym_block_end(stream, &chart->stamp, 0);
}

static void save_field(ym_stream *stream, yomp_field *field) {
    if (field->is_building && !ym_field_is_overtaken(field) &&
        !ym_stream_allocated(stream, ym_field_work_ahead(field)))
        return;
    field_progress progress = progress_of(field);
    walk_field_progress(stream, &progress);
    if (progress.is_ready) save_chart(stream, field, &field->chart);
    if (has_next_chart(&progress)) save_chart(stream, field, &field->draft);
}

/* A rollback often wants a chart that the live field still has, in either role. */
static ym_chart *load_chart(ym_stream *stream, yomp_field *field, const yomp_world *world,
                            ym_chart *read, const ym_chart *taken) {
    ym_chart *chart = read;
    if (&field->draft != taken && ym_block_is_next(stream, field->draft.stamp))
        chart = &field->draft;
    if (&field->chart != taken && ym_block_is_next(stream, field->chart.stamp))
        chart = &field->chart;
    if (ym_block_begin(stream, chart->stamp, 0)) {
        ym_read_chart(stream, read, world);
        ym_block_end(stream, &read->stamp, 0);
    }
    (void)ym_stream_check(stream, chart->hp.count <= world->shapes.count, "field");
    return chart;
}

static void match_field(ym_stream *stream, const yomp_field *field) {
    const double body[] = {field->mover.radius, field->mover.length_per_hp,
                           field->mover.armed ? 1.0 : 0.0};
    const double goal[] = {field->goal.min.x, field->goal.min.y, field->goal.max.x,
                           field->goal.max.y};
    for (size_t i = 0; i < sizeof body / sizeof *body; i++)
        ym_stream_match_number(stream, body[i], "body for its field");
    for (size_t i = 0; i < sizeof goal / sizeof *goal; i++)
        ym_stream_match_number(stream, goal[i], "goal for its field");
}

static void walk_field(ym_stream *stream, void *object, void *state) {
    yomp_field *field = (yomp_field *)object;
    stream->memory = &field->cache.memory;
    /* Its crowd may let go of it before the draft is discarded. */
    if (stream->is_reading) field->cache.holders++;
    const yomp_world *world =
        (const yomp_world *)ym_stream_needs(stream, field->cache.world, "world");
    if (!world) return;
    match_field(stream, field);
    if (!stream->is_reading) {
        save_field(stream, field);
        return;
    }
    field_draft *draft = (field_draft *)state;
    walk_field_progress(stream, &draft->progress);
    if (draft->progress.is_ready)
        draft->shown = load_chart(stream, field, world, &draft->read[0], NULL);
    if (has_next_chart(&draft->progress))
        draft->next = load_chart(stream, field, world, &draft->read[1], draft->shown);
}

static void commit_field(void *object, void *state) {
    yomp_field *field = (yomp_field *)object;
    field_draft *draft = (field_draft *)state;
    if (draft->shown && draft->shown != &field->chart) {
        YM_SWAP(field->chart, *draft->shown);
        if (draft->next == &field->chart) draft->next = draft->shown;
    }
    if (draft->next && draft->next != &field->draft) YM_SWAP(field->draft, *draft->next);
    field->chart.lattice_generation = field->draft.lattice_generation = 0;

    const field_progress *progress = &draft->progress;
    field->is_ready = progress->is_ready;
    field->is_building = progress->is_building;
    field->was_overtaken = progress->is_overtaken;
    field->hp_dated = progress->hp_dated;
    field->restarts = progress->restarts;
    field->builds = progress->builds;
    field->allowance = progress->allowance;
    field->lattice_version = field->lattice->version;
    field->integration.is_done = has_next_chart(progress);
    field->integration.is_spoilt = false;
    field->integration.is_repair = progress->is_repair;
    field->integration.has_twin = progress->has_twin;
    field->integration.parts_twinned = progress->parts_twinned;
    field->integration.work = progress->work;
}

static void discard_field_draft(void *object, void *state) {
    yomp_field *field = (yomp_field *)object;
    field_draft *draft = (field_draft *)state;
    ym_chart_release(&draft->read[0], &field->cache.memory);
    ym_chart_release(&draft->read[1], &field->cache.memory);
    ym_field_let_go(field);
}

static const ym_kept_type KEPT_FIELD = {YM_KEPT_FIELD, "field",      sizeof(field_draft),
                                        walk_field,    commit_field, discard_field_draft};

bool ym_stream_field(ym_stream *stream, yomp_field *field) {
    void *state = ym_stream_walked(stream, field);
    if (!state) state = ym_stream_object(stream, &KEPT_FIELD, field);
    if (!state) return false;
    return stream->is_reading ? ((field_draft *)state)->progress.is_ready : field->is_ready;
}

yomp_status yomp_history_add_field(yomp_history *history, yomp_field *field, yomp_error *error) {
    return ym_history_add(history, &KEPT_FIELD, field, error);
}

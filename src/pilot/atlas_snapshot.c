/* An atlas in a snapshot. Its sheet is one block, so it costs nothing until the next bake. */
#include "pilot/stored.h"

typedef struct atlas_draft {
    yomp_atlas atlas; /* a shallow copy of the live one, but for its sheet if `is_read` */
    bool is_read;
} atlas_draft;

static void match_atlas_def(ym_stream *stream, const yomp_atlas *atlas) {
    const yomp_atlas_def *def = &atlas->def;
    ym_stream_match(stream, atlas->built_in, "physics");
    ym_stream_match(stream, atlas->physics.identity, "physics");
    ym_stream_match(stream, ym_body_identity(&atlas->traits.figures), "body");
    ym_stream_match(stream, atlas->traits.figures.immune, "body");
    ym_stream_match(stream, (uint64_t)def->terrain, "terrain mode");
    ym_stream_match(stream, def->immunities, "set of immunities");
    ym_stream_match(stream, ym_hash_of_starts(atlas), "list of starts");
    ym_stream_tunable(stream, def->steps, "budget of steps");
    ym_stream_tunable(stream, def->steps_per_node, "budget of steps");
    for (int kind = 0; kind < YOMP_EDGE_KINDS; kind++) {
        ym_stream_tunable(stream, def->rates[kind], "cost of edges");
        ym_stream_tunable(stream, def->surcharges[kind], "cost of edges");
    }
}

static void walk_atlas(ym_stream *stream, void *object, void *state) {
    yomp_atlas *live = (yomp_atlas *)object;
    yomp_atlas *atlas = (yomp_atlas *)state;
    stream->memory = &live->memory;
    const yomp_course *course =
        (const yomp_course *)ym_stream_needs(stream, live->course, "course");
    if (!course) return;
    match_atlas_def(stream, live);
    if (stream->is_reading) {
        *atlas = *live;
        atlas->course = course;
    } else if (live->sheet.mechanism_count > course->mechanisms.count) {
        YM_STREAM_FAIL(stream, YOMP_ERROR_STATE, "call yomp_atlas_update() first",
                       "an atlas was not restored with its course, and has not been baked since");
    }
    if (ym_block_begin(stream, live->stamp, live->sheet.edition)) {
        if (stream->is_reading) {
            ((atlas_draft *)state)->is_read = true;
            memset(&atlas->sheet, 0, sizeof atlas->sheet);
            atlas->sheet.edition = live->sheet.edition + 1;
        }
        ym_stream_sheet(stream, atlas);
        ym_block_end(stream, &atlas->stamp, atlas->sheet.edition);
    }
    (void)ym_stream_check(stream, atlas->sheet.mechanism_count <= course->mechanisms.count,
                          "count");
    ym_stream_revision(stream, course, &atlas->sheet.revision);
}

static void commit_atlas(void *object, void *state) {
    yomp_atlas *live = (yomp_atlas *)object;
    yomp_atlas *draft = (yomp_atlas *)state;
    YM_SWAP(live->sheet, draft->sheet);
    live->stamp = draft->stamp;
}

static void discard_atlas(void *object, void *state) {
    atlas_draft *draft = (atlas_draft *)state;
    if (draft->is_read) ym_sheet_release(&draft->atlas.sheet, &((yomp_atlas *)object)->memory);
}

const ym_kept_type ym_kept_atlas = {YM_KEPT_ATLAS, "atlas",      sizeof(atlas_draft),
                                    walk_atlas,    commit_atlas, discard_atlas};

yomp_status yomp_history_add_atlas(yomp_history *history, yomp_atlas *atlas, yomp_error *error) {
    return ym_history_add(history, &ym_kept_atlas, atlas, error);
}

bool ym_stream_edition(ym_stream *stream, const ym_sheet *sheet, uint64_t *edition) {
    bool is_current = *edition == sheet->edition;
    ym_stream_bool(stream, &is_current);
    if (stream->is_reading) *edition = is_current ? sheet->edition : 0;
    return is_current;
}

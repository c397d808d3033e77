/* A saved atlas: what it was baked for, and then its sheet. */
#include "base/envelope.h"
#include "pilot/stored.h"

#define YM_BAKE_AGAIN "bake it again"
#define YM_OTHER_PHYSICS "the saved atlas was baked for other physics: "

static void match_figure(ym_stream *stream, const char *name, double stored, double ours) {
    if (stored == ours) return;
    YM_STREAM_FAIL(stream, YOMP_ERROR_FORMAT, YM_BAKE_AGAIN,
                   YM_OTHER_PHYSICS "%s was %.15g, and is now %.15g", name, stored, ours);
}

static void walk_baked_figures(ym_stream *stream, const yomp_atlas *atlas) {
    const yomp_body_def *ours = &atlas->traits.figures;
    yomp_body_def stored = *ours;
    stored.immune = 0; /* the rig judges harm itself */
    ym_stream_body_def(stream, &stored, atlas->course->def.scale);
    for (uint32_t i = 0; i < YM_BODY_FIGURES; i++) {
        match_figure(stream, ym_body_figure_name(i), *ym_body_figure(&stored, i),
                     *ym_body_figure(ours, i));
    }
    match_figure(stream, "integration", stored.integration, ours->integration);
    match_figure(stream, "air_jumps", stored.air_jumps, ours->air_jumps);
    match_figure(stream, "jump_while_held", stored.jump_while_held, ours->jump_while_held);
    match_figure(stream, "air_jump_after_fall", stored.air_jump_after_fall,
                 ours->air_jump_after_fall);
}

static void walk_baked_physics(ym_stream *stream, const yomp_atlas *atlas) {
    bool built_in = atlas->built_in;
    ym_stream_bool(stream, &built_in);
    if (built_in != atlas->built_in) {
        YM_STREAM_FAIL(stream, YOMP_ERROR_FORMAT, YM_BAKE_AGAIN, YM_OTHER_PHYSICS "%s",
                       built_in ? "the built-in body, not the game's own"
                                : "a game's own, not the built-in body");
    }
    walk_baked_figures(stream, atlas);
    if (built_in) return;
    uint64_t identity = atlas->physics.identity;
    uint32_t buttons = atlas->physics.extra_buttons;
    ym_stream_u64(stream, &identity);
    ym_stream_u32(stream, &buttons);
    match_figure(stream, "extra_buttons", buttons, atlas->physics.extra_buttons);
    if (identity == atlas->physics.identity) return;
    YM_STREAM_FAIL(stream, YOMP_ERROR_FORMAT, YM_BAKE_AGAIN,
                   YM_OTHER_PHYSICS "identity was %llu, and is now %llu",
                   (unsigned long long)identity, (unsigned long long)atlas->physics.identity);
}

static void match_baked_setting(ym_stream *stream, uint64_t ours, const char *what) {
    uint64_t stored = ours;
    ym_stream_u64(stream, &stored);
    if (stored == ours) return;
    YM_STREAM_FAIL(stream, YOMP_ERROR_FORMAT, YM_BAKE_AGAIN, "the saved atlas was baked for %s",
                   what);
}

static void walk_atlas_file(ym_stream *stream, yomp_atlas *atlas) {
    match_baked_setting(stream, ym_course_fingerprint(atlas->course),
                        "another course: its pieces, or the order in which they came, differ");
    walk_baked_physics(stream, atlas);
    match_baked_setting(stream, (uint64_t)atlas->def.terrain, "another terrain mode");
    match_baked_setting(stream, atlas->def.immunities, "other immunities");
    match_baked_setting(stream, ym_hash_of_starts(atlas), "other starts");
    ym_stream_sheet(stream, atlas);
    if (!atlas->built_in) ym_stream_witnesses(stream, atlas);
}

yomp_status yomp_atlas_save(const yomp_atlas *atlas, void *bytes, size_t capacity, size_t *size,
                            yomp_error *error) {
    YM_REQUIRE(atlas);
    if (atlas->sheet.revision != atlas->course->revision) {
        return YM_FAIL(error, YOMP_ERROR_STATE, "call yomp_atlas_update() first",
                       "the course has been edited since the atlas was baked");
    }
    ym_stream stream = ym_envelope_begin(YM_ATLAS_FILE, bytes, capacity, error);
    walk_atlas_file(&stream, (yomp_atlas *)atlas);
    return ym_envelope_seal(&stream, YM_ATLAS_FILE, size);
}

static yomp_status read_atlas_file(yomp_atlas *atlas, const void *bytes, size_t size,
                                   yomp_error *error) {
    ym_stream stream;
    YM_TRY(ym_envelope_open(&stream, YM_ATLAS_FILE, bytes, size, &atlas->memory, error));
    atlas->sheet.revision = atlas->course->revision;
    atlas->sheet.edition = 1;
    walk_atlas_file(&stream, atlas);
    return ym_stream_finish(&stream);
}

yomp_status yomp_atlas_load(const yomp_course *course, const yomp_atlas_def *def, const void *bytes,
                            size_t size, yomp_atlas **atlas, yomp_error *error) {
    YM_REQUIRE(atlas);
    yomp_atlas *made = NULL;
    YM_TRY(ym_atlas_make_blank(course, def, &made, error));
    yomp_status status = read_atlas_file(made, bytes, size, error);
    if (status == YOMP_OK)
        *atlas = made;
    else
        yomp_atlas_destroy(made);
    return status;
}

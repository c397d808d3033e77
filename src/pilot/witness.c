/* A game may change its physics and forget to change its `identity`. So a saved atlas also holds
 * the keys that take its edges, and where they took the body. Only raw keys are pressed again, so
 * the check holds however a later release steers. */
#include "pilot/stored.h"

enum {
    WITNESS_STRIDE = 8,          /* the most frames between two positions */
    WITNESS_MOST_FRAMES = 240,   /* of one edge */
    WITNESS_LEAST_STEPS = 20000, /* in all, for a small level; else a share of the bake's */
    WITNESS_SHARE_OF_A_BAKE = 20
};

typedef struct witness_stand {
    ym_stream *stream;
    const yomp_atlas *atlas;
    ym_memory memory;
    ym_rig rig;
    ym_dummy dummy;
} witness_stand;

/* Keys that were held, and where the feet then were. No frames end an edge's list. */
typedef struct witness_stride {
    uint8_t frames;
    yomp_keys keys;
    yomp_vec2 feet;
} witness_stride;

static void walk_stride(ym_stream *stream, witness_stride *stride) {
    ym_stream_u8(stream, &stride->frames);
    if (stride->frames == 0) return;
    ym_stream_u32(stream, &stride->keys);
    ym_stream_vec2(stream, &stride->feet);
}

static void record_witness(witness_stand *stand, const ym_side_link *link) {
    const ym_sheet *sheet = &stand->atlas->sheet;
    const ym_place *places = sheet->land.places.items;
    const yomp_motion *now = &stand->dummy.now;
    ym_rig *rig = &stand->rig;
    ym_side_leg leg = ym_leg_of(&link->plan, &places[link->edge.from], &places[link->edge.to],
                                sheet->strokes.items);
    leg.phase = YM_RUNNING_UP;
    witness_stride stride = {0, 0, {0, 0}};
    ym_verdict verdict = YM_GOING;
    while (verdict == YM_GOING && leg.frames < WITNESS_MOST_FRAMES && !ym_rig_is_broken(rig)) {
        yomp_keys keys = ym_leg_play(&leg, rig->traits, now, ym_rig_world(rig));
        if (stride.frames == WITNESS_STRIDE || (stride.frames > 0 && keys != stride.keys)) {
            walk_stride(stand->stream, &stride);
            stride.frames = 0;
        }
        ym_rig_move(rig, &stand->dummy, keys, ym_rig_world(rig));
        stride.frames++;
        stride.keys = keys;
        stride.feet = now->position;
        uint32_t place = YM_NONE;
        verdict = ym_leg_judge(&leg, &sheet->land, rig->traits, now, ym_rig_world(rig), &place);
    }
    if (stride.frames > 0) walk_stride(stand->stream, &stride);
    stride.frames = 0;
    walk_stride(stand->stream, &stride);
}

/* A little is allowed, as a game's arithmetic may differ between platforms. */
static void hear_witness(witness_stand *stand, uint32_t number) {
    ym_stream *stream = stand->stream;
    ym_rig *rig = &stand->rig;
    witness_stride stride = {0, 0, {0, 0}};
    for (walk_stride(stream, &stride); stride.frames > 0; walk_stride(stream, &stride)) {
        if (!ym_stream_check(stream, stride.frames <= WITNESS_STRIDE, "record of keys")) return;
        for (uint32_t i = 0; i < stride.frames && !ym_rig_is_broken(rig); i++)
            ym_rig_move(rig, &stand->dummy, stride.keys, ym_rig_world(rig));
        if (ym_rig_is_broken(rig)) return;
        if (ym_distance(stand->dummy.now.position, stride.feet) <= rig->traits->slop / 4) continue;
        yomp_vec2 then = ym_flip(rig->course, stride.feet);
        yomp_vec2 now = ym_flip(rig->course, stand->dummy.now.position);
        YM_STREAM_FAIL(stream, YOMP_ERROR_FORMAT,
                       "bake it again, and change `identity` whenever the physics changes",
                       "the saved atlas was baked for other physics: on edge %lu, keys that took "
                       "the body to (%g, %g) now take it to (%g, %g)",
                       (unsigned long)number, then.x, then.y, now.x, now.y);
    }
}

static void call_witness(witness_stand *stand, uint32_t number) {
    const ym_side_link *link = &stand->atlas->sheet.links.items[number];
    ym_rig_mark mark = ym_rig_note(&stand->rig);
    ym_suppose_link(&stand->rig, &stand->atlas->sheet, link);
    ym_rig_stand(&stand->rig, &stand->dummy, link->plan.start);
    if (stand->stream->is_reading)
        hear_witness(stand, number);
    else
        record_witness(stand, link);
    ym_rig_rewind(&stand->rig, mark);
    if (ym_stream_ok(stand->stream))
        ym_stream_stop(stand->stream, ym_rig_status(&stand->rig, stand->stream->error));
}

static bool can_bear_witness(const ym_sheet *sheet, const ym_side_link *link) {
    return link->edge.kind != YOMP_EDGE_RIDE &&
           sheet->land.places.items[link->edge.from].form != YM_IN_PASSING;
}

/* All edges, or on a large level an even spread, and every one that needed a search over keys. */
static void record_witnesses(witness_stand *stand) {
    const ym_sheet *sheet = &stand->atlas->sheet;
    uint64_t frames = 0;
    for (uint32_t i = 0; i < sheet->links.count; i++) {
        const ym_side_link *link = &sheet->links.items[i];
        if (can_bear_witness(sheet, link))
            frames +=
                link->frames < WITNESS_MOST_FRAMES ? link->frames : (uint32_t)WITNESS_MOST_FRAMES;
    }
    uint64_t allowed = sheet->steps / WITNESS_SHARE_OF_A_BAKE;
    uint64_t every =
        frames / (allowed > WITNESS_LEAST_STEPS ? allowed : (uint64_t)WITNESS_LEAST_STEPS) + 1;
    uint32_t met[YOMP_EDGE_KINDS] = {0};
    for (uint32_t i = 0; i < sheet->links.count && ym_stream_ok(stand->stream); i++) {
        const ym_side_link *link = &sheet->links.items[i];
        if (!can_bear_witness(sheet, link)) continue;
        if (met[link->edge.kind]++ % every != 0 && link->plan.launch != YM_BY_SCRIPT) continue;
        uint32_t number = i;
        ym_stream_u32(stand->stream, &number);
        call_witness(stand, i);
    }
    uint32_t end = YM_NONE;
    ym_stream_u32(stand->stream, &end);
}

static void hear_witnesses(witness_stand *stand) {
    for (;;) {
        uint32_t number = 0;
        ym_stream_index_or_none(stand->stream, &number, stand->atlas->sheet.links.count);
        if (number == YM_NONE) return;
        call_witness(stand, number);
    }
}

void ym_stream_witnesses(ym_stream *stream, const yomp_atlas *atlas) {
    if (!ym_stream_ok(stream)) return;
    witness_stand stand;
    memset(&stand, 0, sizeof stand);
    stand.stream = stream;
    stand.atlas = atlas;
    stand.memory = ym_memory_make(&atlas->memory.allocator);
    ym_atlas_rig(atlas, &stand.rig, &stand.memory);
    if (ym_rig_prepare(&stand.rig)) stand.dummy.state = ym_rig_take(&stand.rig);
    if (!stand.dummy.state)
        ym_stream_stop(stream, ym_rig_status(&stand.rig, stream->error));
    else if (stream->is_reading)
        hear_witnesses(&stand);
    else
        record_witnesses(&stand);
    ym_rig_release(&stand.rig);
}

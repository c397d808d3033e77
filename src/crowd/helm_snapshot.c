/* A helm in a snapshot. It knows its units by id, and copes with stale ones at its next step. */
#include "crowd/helm.h"
#include "crowd/stored.h"

enum { LEAST_STEERED_BYTES = 28 };

static void walk_steering(ym_stream *stream, yomp_steering *steering) {
    ym_stream_u64(stream, &steering->unit);
    ym_stream_vec2(stream, &steering->point);
    ym_stream_vec2(stream, &steering->velocity);
    ym_stream_length(stream, &steering->distance, YM_LARGEST_NUMBER);
    ym_stream_length(stream, &steering->foresight, YM_LARGEST_NUMBER);
    ym_stream_vec2(stream, &steering->offset);
    ym_stream_vec2(stream, &steering->facing);
    ym_stream_length(stream, &steering->turning, YM_LARGEST_NUMBER);
    ym_stream_length(stream, &steering->haste, YM_LARGEST_NUMBER);
    ym_stream_bool(stream, &steering->loops);
}

static void walk_patrol(ym_stream *stream, ym_steered *steered) {
    ym_stream_points(stream, &steered->points);
    uint32_t count = steered->points.count;
    ym_stream_index(stream, &steered->leg,
                    steered->steering.loops || count < 2 ? count : 2 * count - 2);
    ym_stream_index(stream, &steered->state.waypoint, count);
    if (stream->is_reading) steered->steering.point_count = count;
}

static void walk_steered(ym_stream *stream, ym_steered *steered, double reach) {
    ym_stream_u64(stream, &steered->unit);
    ym_stream_length(stream, &steered->spread, YM_LARGEST_NUMBER);
    ym_stream_length(stream, &steered->spread_strength, YM_LARGEST_NUMBER);
    ym_stream_choice(stream, &steered->steering.kind, YOMP_STEER_FORMATION + 1);
    if (steered->steering.kind == YOMP_STEER_NONE) return;
    walk_steering(stream, &steered->steering);
    ym_stream_vec2(stream, &steered->state.aim);
    ym_stream_length(stream, &steered->state.squeeze, 1);
    ym_stream_bool(stream, &steered->state.there);
    ym_stream_bool(stream, &steered->state.no_way);
    ym_stream_length(stream, &steered->speed, reach);
    ym_stream_bool(stream, &steered->has_order);
    ym_stream_bool(stream, &steered->is_orphaned);
    ym_stream_number(stream, &steered->pause);
    if (steered->steering.kind == YOMP_STEER_PATROL) walk_patrol(stream, steered);
    if (steered->steering.kind != YOMP_STEER_FORMATION) return;
    ym_stream_spot(stream, &steered->heading, 2);
    ym_stream_u32(stream, &steered->rank);
}

static void walk_helm(ym_stream *stream, void *object, void *state) {
    yomp_helm *live = (yomp_helm *)object;
    yomp_helm *helm = (yomp_helm *)state;
    stream->memory = &live->memory;
    if (!ym_stream_needs(stream, live->crowd, "crowd")) return;
    YM_STREAM_ARRAY(stream, helm->units, LEAST_STEERED_BYTES);
    for (uint32_t i = 0; i < helm->units.count; i++) {
        ym_steered *steered = &helm->units.items[i];
        walk_steered(stream, steered, ym_world_reach(live->world));
        (void)ym_stream_check(stream, i == 0 || steered[-1].unit < steered->unit, "steered unit");
    }
}

static void commit_helm(void *object, void *state) {
    YM_SWAP(((yomp_helm *)object)->units, ((yomp_helm *)state)->units);
}

static void discard_helm_draft(void *object, void *state) {
    ym_memory *memory = &((yomp_helm *)object)->memory;
    yomp_helm *draft = (yomp_helm *)state;
    for (uint32_t i = 0; i < draft->units.count; i++)
        YM_RELEASE(memory, draft->units.items[i].points);
    YM_RELEASE(memory, draft->units);
}

const ym_kept_type ym_kept_helm = {YM_KEPT_HELM, "helm",      sizeof(yomp_helm),
                                   walk_helm,    commit_helm, discard_helm_draft};

yomp_status yomp_history_add_helm(yomp_history *history, yomp_helm *helm, yomp_error *error) {
    return ym_history_add(history, &ym_kept_helm, helm, error);
}

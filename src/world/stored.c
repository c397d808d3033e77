#include "world/stored.h"

#include "world/reasons.h"

void ym_stream_spot(ym_stream *stream, yomp_vec2 *spot, double reach) {
    ym_stream_values(stream, spot, 2, sizeof(double));
    (void)ym_stream_check(stream, fabs(spot->x) <= reach && fabs(spot->y) <= reach, "place");
}

void ym_stream_area(ym_stream *stream, ym_box *area, double reach) {
    ym_stream_spot(stream, &area->min, reach);
    ym_stream_spot(stream, &area->max, reach);
    (void)ym_stream_check(stream, area->min.x <= area->max.x && area->min.y <= area->max.y, "box");
}

void ym_stream_length(ym_stream *stream, double *length, double reach) {
    ym_stream_cost(stream, length);
    (void)ym_stream_check(stream, *length >= 0 && *length <= reach, "length");
}

void ym_stream_work(ym_stream *stream, uint64_t *work) {
    ym_stream_u64(stream, work);
    (void)ym_stream_check(stream, *work < UINT64_MAX / 4, "count of work");
}

void ym_stream_mover(ym_stream *stream, ym_mover *mover, double reach) {
    ym_stream_length(stream, &mover->radius, reach);
    ym_stream_length(stream, &mover->length_per_hp, YM_LARGEST_NUMBER);
    ym_stream_bool(stream, &mover->armed);
}

void ym_stream_request(ym_stream *stream, ym_request *request, double reach) {
    ym_stream_mover(stream, &request->mover, reach);
    ym_stream_spot(stream, &request->from, reach);
    ym_stream_area(stream, &request->to, reach);
    ym_stream_bool(stream, &request->partial);
}

static void walk_breach(ym_stream *stream, ym_breach *breach, uint32_t point_count) {
    ym_stream_u64(stream, &breach->listed.shape);
    ym_stream_u64(stream, &breach->listed.user);
    ym_stream_vec2(stream, &breach->listed.entry);
    ym_stream_vec2(stream, &breach->listed.exit);
    ym_stream_number(stream, &breach->listed.depth);
    ym_stream_area(stream, &breach->box, YM_LARGEST_NUMBER);
    ym_stream_index(stream, &breach->leg, point_count);
}

void ym_stream_path(ym_stream *stream, yomp_path *path) {
    yomp_path_info *info = &path->info;
    ym_stream_choice(stream, &info->outcome, YOMP_PATH_SEARCHING);
    ym_stream_reason(stream, &info->reason);
    ym_stream_cost(stream, &info->cost);
    ym_stream_cost(stream, &info->length);
    ym_stream_u64(stream, &info->work);
    ym_stream_bool(stream, &info->start_moved);
    ym_stream_bool(stream, &info->goal_moved);
    ym_stream_bool(stream, &info->shallow);
    ym_stream_bool(stream, &info->blocked);
    ym_stream_points(stream, &path->points);
    if (path->points.count == 0) return;
    ym_stream_number(stream, &path->radius);
    ym_stream_number(stream, &path->marker);
    YM_STREAM_ARRAY(stream, path->breaches, sizeof(yomp_breach));
    for (uint32_t i = 0; i < path->breaches.count; i++)
        walk_breach(stream, &path->breaches.items[i], path->points.count);
}

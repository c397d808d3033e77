/* What a game reads from a field: one sample, a whole line, a picture. */
#include "base/abi.h"
#include "base/canvas.h"
#include "base/error.h"
#include "flow/sharpen.h"
#include "flow/steer.h"
#include "visibility/query.h"
#include "world/free_space.h"

#define FLOW_COLOR 0x5E81AC70U

static yomp_status check_field_is_ready(const yomp_field *field, yomp_error *error) {
    YM_REQUIRE(field);
    if (field->is_ready) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_STATE, "call yomp_field_update() until it is current",
                   "the field is not built yet");
}

/* Whether the way from a vertex has survived the edits made since the field was built. */
static bool way_is_intact(const yomp_field *field, uint32_t vertex) {
    const yomp_world *world = field->cache.world;
    const ym_chart *chart = &field->chart;
    if (chart->outline_version == world->outline_version) return true;
    for (uint32_t next; (next = ym_way_on(chart, vertex)) != YM_NONE; vertex = next) {
        if (!ym_is_clear(world, ym_vertex_place(chart, vertex), ym_vertex_place(chart, next),
                         ym_clearance(world, field->mover.radius),
                         ym_vertex_breaches(chart, vertex) ? YM_SOLIDS : YM_OBSTACLES)) {
            return false;
        }
    }
    return true;
}

/* Frees a point, and finds its entry. YM_NONE with no way from there. */
static uint32_t enter_field(const yomp_field *field, yomp_vec2 *point, double *cost) {
    if (!ym_nearest_free(field->cache.world, *point, field->mover.radius,
                         ym_box_center(field->goal), point)) {
        return YM_NONE;
    }
    uint32_t entry = ym_field_entry(field, *point, cost);
    return entry != YM_NONE && way_is_intact(field, entry) ? entry : YM_NONE;
}

/* Looks past a vertex that is very near, or a game that steps over it would be turned back. */
static yomp_vec2 direction_through(const yomp_field *field, yomp_vec2 point, uint32_t vertex) {
    double near = ym_max(ym_min(field->mover.radius / 2, field->chart.grid.size / 3),
                         10 * field->cache.world->skin);
    yomp_vec2 at = point;
    for (; vertex != YM_NONE && ym_distance(at, point) <= near;
         vertex = ym_way_on(&field->chart, vertex)) {
        at = ym_vertex_place(&field->chart, vertex);
    }
    return ym_unit(ym_sub(at, point));
}

yomp_status yomp_field_get_sample(const yomp_field *field, yomp_vec2 point,
                                  yomp_field_sample *sample, yomp_error *error) {
    YM_TRY(check_field_is_ready(field, error));
    const yomp_world *world = field->cache.world;
    YM_TRY(ym_check_place(world, point, "point", error));
    yomp_field_sample ours = {sizeof ours, true, ym_field_is_current(field), {0, 0}, 0};
    ym_heading heading = {{0, 0}, 0};
    bool is_unedited = field->chart.outline_version == world->outline_version;
    if (!ym_box_contains(field->chart.goal, point) &&
        !(is_unedited && ym_field_blend(field, point, &heading))) {
        uint32_t entry = enter_field(field, &point, &heading.cost);
        ours.reachable = entry != YM_NONE;
        heading.direction = direction_through(field, point, entry);
    }
    ours.direction = heading.direction;
    ours.cost = ours.reachable ? heading.cost : 0;
    return ym_write_output(sample, &ours, sizeof ours, "yomp_field_sample", error);
}

/* Follows blended directions for as long as they lead down. */
static yomp_vec2 drift(const yomp_field *field, yomp_vec2 at, ym_points *line, ym_memory *memory) {
    ym_heading heading;
    double last = INFINITY;
    while (ym_field_blend(field, at, &heading) && heading.cost < last) {
        last = heading.cost;
        at = ym_advance(at, heading.direction, field->chart.grid.size * 0.45);
        ym_extend_line(line, memory, at);
    }
    return at;
}

/* Each lead ends lower than the one before, so the line cannot go round in a circle. */
static bool trace_field(const yomp_field *field, yomp_vec2 at, ym_points *line, ym_memory *memory) {
    const ym_chart *chart = &field->chart;
    bool may_drift = chart->outline_version == field->cache.world->outline_version;
    ym_extend_line(line, memory, at);
    for (double lowest = INFINITY; !ym_box_contains(chart->goal, at) && !memory->refused;) {
        double cost = 0;
        ym_heading heading;
        ym_lead lead = {
            ym_field_entry(field, may_drift ? drift(field, at, line, memory) : at, &cost), false,
            false};
        if (lead.last == YM_NONE) return false;
        for (uint32_t vertex = lead.last; !lead.reaches_goal;
             vertex = ym_way_on(chart, lead.last)) {
            lead = ym_field_lead(field, vertex, 0, line, memory);
            at = ym_vertex_place(chart, lead.last);
            if (may_drift && ym_vertex_rank(chart, lead.last) < lowest &&
                ym_field_blend(field, at, &heading))
                break;
        }
        if (lead.reaches_goal) break;
        lowest = ym_vertex_rank(chart, lead.last);
    }
    return true;
}

/* A restore leaves the lattice behind until the field is next updated. */
static bool sharpen_for_query(yomp_query *query, const yomp_field *field, yomp_vec2 start) {
    if (!ym_field_may_sharpen(field)) return false;
    const ym_roadmap *roadmap = &field->lattice->roadmap;
    if (!ym_lattice_is_current(field->lattice))
        roadmap = ym_query_own_roadmap(query, field->mover, roadmap->rail_spacing);
    query->memory.refused |= !roadmap;
    return roadmap && ym_field_sharpen(field, roadmap, &query->planner, start);
}

yomp_status yomp_query_follow_field(yomp_query *query, const yomp_field *field, yomp_vec2 from,
                                    const yomp_path **path, yomp_error *error) {
    YM_REQUIRE(query);
    YM_REQUIRE(path);
    YM_TRY(check_field_is_ready(field, error));
    const yomp_world *world = query->world;
    if (field->cache.world != world) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "use a query made for the field's world",
                       "the query and the field are of different worlds");
    }
    YM_TRY(ym_check_place(world, from, "the start (from)", error));
    ym_planner *planner = &query->planner;
    ym_request request = {field->mover, from, field->goal, false};
    yomp_path *line = ym_query_take_path(query, YOMP_PATH_FOUND);
    yomp_vec2 start = from;
    double cost = 0;
    if (enter_field(field, &start, &cost) == YM_NONE || !ym_field_ends_right(field, start) ||
        !(sharpen_for_query(query, field, start) ||
          trace_field(field, start, &line->points, &query->memory))) {
        return ym_query_find(query, &request, path, error);
    }
    ym_drop_straight_bends(world, &line->points);
    ym_path_tally(line, world, &planner->tracer, field->mover,
                  ym_clearance(world, field->mover.radius));
    line->info.start_moved = ym_really_moved(world, from, start);
    line->info.goal_moved = field->chart.goal_moved;
    planner->request = request;
    ym_tidy_path(planner);
    return ym_query_answer(query, path, error);
}

yomp_status yomp_field_draw(const yomp_field *field, const yomp_draw *draw, yomp_error *error) {
    YM_TRY(check_field_is_ready(field, error));
    ym_canvas canvas;
    YM_TRY(ym_canvas_open(&canvas, draw, error));
    const ym_chart *chart = &field->chart;
    for (uint32_t sample = 0; sample < chart->sample_count; sample++) {
        if (chart->marks.items[sample].cost == INFINITY || chart->marks.items[sample].cost == 0)
            continue;
        yomp_vec2 at = ym_sample_place(&chart->grid, sample);
        const yomp_vec2 stroke[2] = {
            at, ym_advance(at, ym_sample_direction(chart, sample, at), chart->grid.size * 0.7)};
        ym_canvas_line(&canvas, stroke, 2, FLOW_COLOR);
    }
    return ym_canvas_close(&canvas, error);
}

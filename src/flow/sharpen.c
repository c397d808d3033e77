#include "flow/sharpen.h"

#include "flow/steer.h"

/* In tiles. On a dearer way, the few tiles at stake are a small share. */
#define DEAREST_WAY 150.3
/* In tiles: how far off a rival way may leave the straight line. */
#define SIGHT 12.3
enum { MOST_BREACHES_TRIED = 16 };

static void trace_rival(const yomp_field *field, ym_planner *planner, yomp_vec2 from,
                        uint32_t vertex) {
    yomp_path *rival = &planner->rival;
    ym_path_reset(rival, YOMP_PATH_FOUND, "");
    ym_extend_line(&rival->points, planner->memory, from);
    (void)ym_field_lead(field, vertex, INFINITY, &rival->points, planner->memory);
    ym_drop_straight_bends(planner->world, &rival->points);
}

/* The stops about a point through which its way would cost at most `limit`, cheapest first. */
static void list_rival_stops(const yomp_field *field, ym_planner *planner, yomp_vec2 from,
                             double limit) {
    const yomp_world *world = planner->world;
    const ym_chart *chart = &field->chart;
    planner->rival_stops.count = 0;
    ym_walk walk = ym_walk_box(&world->cells, ym_box_around(from, SIGHT * world->def.scale));
    for (uint32_t cell; ym_walk_next(&walk, &cell);) {
        for (uint32_t stop = chart->first_stop.items[cell]; stop != YM_NONE;
             stop = chart->stops.items[stop].neighbour) {
            uint32_t vertex = chart->sample_count + stop;
            yomp_vec2 at = chart->stops.items[stop].at;
            double cost = ym_vertex_rank(chart, vertex);
            if (!ym_vertex_is_free(chart, vertex) ||
                cost + ym_distance(from, at) * world->least_multiplier > limit)
                continue;
            cost += ym_ground_cost(world, &planner->tracer, from, at);
            if (cost > limit ||
                !ym_is_clear(world, from, at, ym_clearance(world, field->mover.radius),
                             YM_OBSTACLES))
                continue;
            ym_heap_push(&planner->rival_stops, planner->memory, cost, at.x + 0.618 * at.y, vertex);
        }
    }
}

typedef struct breaches_tried {
    uint32_t starts[MOST_BREACHES_TRIED];
    uint32_t count;
} breaches_tried;

/* Notes where the way from a vertex first breaches. False if an earlier way did so there. */
static bool is_untried(const ym_chart *chart, uint32_t vertex, breaches_tried *tried) {
    while (vertex != YM_NONE && !ym_vertex_breaches(chart, vertex))
        vertex = ym_way_on(chart, vertex);
    for (uint32_t i = 0; i < tried->count; i++) {
        if (tried->starts[i] == vertex) return false;
    }
    tried->starts[tried->count++] = vertex;
    return true;
}

bool ym_field_may_sharpen(const yomp_field *field) {
    return ym_has_gates(&field->lattice->roadmap) &&
           field->chart.outline_version == field->cache.world->outline_version;
}

bool ym_field_sharpen(const yomp_field *field, const ym_roadmap *roadmap, ym_planner *planner,
                      yomp_vec2 from) {
    const yomp_world *world = planner->world;
    double cost = 0;
    uint32_t entry = ym_field_entry(field, from, &cost);
    if (entry == YM_NONE || cost > DEAREST_WAY * world->def.scale) return false;
    trace_rival(field, planner, from, entry);
    if (!ym_may_reroute(&planner->rerouter, roadmap, field->mover, &planner->rival.points))
        return false;

    ym_request request = {field->mover, from, field->goal, false};
    planner->request = request;
    ym_rivals_begin(planner);
    ym_rivals_weigh(planner, world->skin, false);
    list_rival_stops(field, planner, from, cost + ym_rivals_margin(planner, cost));
    breaches_tried tried = {{0}, 0};
    (void)is_untried(&field->chart, entry, &tried);
    while (planner->rival_stops.count > 0 && tried.count < MOST_BREACHES_TRIED &&
           !ym_rivals_suffice(planner)) {
        uint32_t stop = ym_heap_pop(&planner->rival_stops).item;
        if (!is_untried(&field->chart, stop, &tried)) continue;
        trace_rival(field, planner, from, stop);
        ym_rivals_weigh(planner, world->skin, false);
    }

    ym_rivals_end(planner, roadmap);
    return !planner->memory->refused;
}

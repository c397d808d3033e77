#include "visibility/query.h"

#include "base/error.h"
#include "world/caches.h"
#include "world/free_space.h"

#include <string.h>

yomp_status yomp_query_create(const yomp_world *world, const yomp_allocator *allocator,
                              yomp_query **query, yomp_error *error) {
    YM_REQUIRE(query);
    *query = NULL;
    YM_REQUIRE(world);
    ym_memory memory = ym_memory_make(allocator ? allocator : &world->memory.allocator);
    yomp_query *made = (yomp_query *)ym_allocate(&memory, sizeof *made);
    if (!made) return YM_OUT_OF_MEMORY(error);
    made->memory = memory;
    made->world = world;
    ym_planner_open(&made->planner, world, &made->memory);
    *query = made;
    return YOMP_OK;
}

void yomp_query_destroy(yomp_query *query) {
    if (!query) return;
    for (uint32_t i = 0; i < YM_OWN_GRAPHS; i++) {
        if (query->own[i].world) ym_roadmap_close(&query->own[i]);
    }
    ym_planner_close(&query->planner);
    ym_free(&query->memory, query, sizeof *query);
}

yomp_status yomp_world_prepare(yomp_world *world, const yomp_path_def *def, yomp_error *error) {
    YM_REQUIRE(world);
    ym_request request;
    YM_TRY(ym_read_request(world, def, &request, error));
    ym_shared_graph *graph = ym_share_graph(world, request.mover);
    if (!graph) return YM_OUT_OF_MEMORY(error);

    ym_memory memory = ym_memory_make(&world->memory.allocator);
    ym_tracer tracer;
    ym_graph_reader reader;
    memset(&tracer, 0, sizeof tracer);
    memset(&reader, 0, sizeof reader);
    tracer.memory = &memory;
    reader.draft.tracer = &tracer;
    ym_read_and_fill_graph(&reader, &graph->roadmap, ym_caches_bytes(world, false));
    bool filled = ym_fill_graph(&reader);
    ym_report_upkeep(&graph->cache, &graph->roadmap);
    ym_graph_reader_release(&reader);
    ym_tracer_release(&tracer);
    return filled ? YOMP_OK : YM_OUT_OF_MEMORY(error);
}

static bool own_roadmap_serves(const ym_roadmap *roadmap, ym_mover mover, double rail_spacing) {
    return roadmap->world && ym_roadmap_serves(roadmap, mover) &&
           roadmap->rail_spacing == rail_spacing;
}

ym_roadmap *ym_query_own_roadmap(yomp_query *query, ym_mover mover, double rail_spacing) {
    uint32_t chosen = 0;
    for (uint32_t i = 0; i < YM_OWN_GRAPHS; i++) {
        if (query->last_used[i] < query->last_used[chosen]) chosen = i;
    }
    for (uint32_t i = 0; i < YM_OWN_GRAPHS; i++) {
        if (own_roadmap_serves(&query->own[i], mover, rail_spacing)) chosen = i;
    }
    ym_roadmap *roadmap = &query->own[chosen];
    query->last_used[chosen] = ++query->searches;
    if (!own_roadmap_serves(roadmap, mover, rail_spacing)) {
        if (roadmap->world) ym_roadmap_close(roadmap);
        ym_roadmap_open(roadmap, query->world, &query->memory, mover, rail_spacing);
    }
    roadmap->unlinked.count = 0;
    return ym_roadmap_catch_up(roadmap) ? roadmap : NULL;
}

/* Points the search at a current graph, and starts it over if shapes have come or gone. */
static bool find_graph(yomp_query *query) {
    ym_planner *planner = &query->planner;
    ym_request request = planner->request;
    const ym_shared_graph *shared = ym_find_shared_graph(query->world, request.mover);
    if (query->outline_version != query->world->outline_version)
        ym_planner_begin(planner, &request);
    bool has_graph =
        query->graph_serial == 0 || (shared && query->graph_serial == shared->cache.serial);
    if (has_graph && ym_planner_is_warm(planner)) return true;

    ym_planner_rewind(planner);
    query->outline_version = query->world->outline_version;
    query->graph_serial = shared ? shared->cache.serial : 0;
    if (shared) {
        ym_read_graph(&planner->search.reader, &shared->roadmap);
        return true;
    }
    ym_roadmap *own = ym_query_own_roadmap(query, request.mover, 0);
    if (own) ym_read_and_fill_graph(&planner->search.reader, own, query->memory.bytes);
    return own != NULL;
}

yomp_status ym_query_answer(yomp_query *query, const yomp_path **path, yomp_error *error) {
    if (ym_was_refused(&query->memory)) return YM_OUT_OF_MEMORY(error);
    *path = &query->planner.path;
    return YOMP_OK;
}

static yomp_status run_search(yomp_query *query, uint32_t budget, const yomp_path **path,
                              yomp_error *error) {
    ym_planner *planner = &query->planner;
    if (planner->stage == YM_PLAN_DONE) return ym_query_answer(query, path, error);
    bool has_graph = find_graph(query);
    uint64_t work = ym_planner_work(planner);
    if (has_graph) {
        ym_planner_run(planner, budget == YOMP_UNLIMITED ? UINT64_MAX / 2 : budget);
        if (planner->stage == YM_PLAN_DONE) ym_tidy_path(planner);
    } else {
        query->memory.refused = true;
    }
    if (query->memory.refused) {
        ym_planner_rewind(planner); /* so that it can be resumed again, from where it was */
        planner->work_to_redo = work;
        if (work == 0) planner->hp.count = 0;
    }
    if (planner->stage == YM_PLAN_DONE) return ym_query_answer(query, path, error);
    /* The best route so far is no answer yet. */
    ym_path_reset(&query->unfinished, YOMP_PATH_SEARCHING, "");
    query->unfinished.info.work = ym_planner_work(planner);
    YM_TRY(ym_query_answer(query, path, error));
    *path = &query->unfinished;
    return YOMP_OK;
}

yomp_status yomp_query_begin(yomp_query *query, const yomp_path_def *def, yomp_error *error) {
    YM_REQUIRE(query);
    ym_request request;
    YM_TRY(ym_read_request(query->world, def, &request, error));
    ym_planner_begin(&query->planner, &request);
    query->has_begun = true;
    return YOMP_OK;
}

yomp_status yomp_query_resume(yomp_query *query, uint32_t budget, const yomp_path **path,
                              yomp_error *error) {
    YM_REQUIRE(query);
    YM_REQUIRE(path);
    if (!query->has_begun) {
        return YM_FAIL(error, YOMP_ERROR_STATE, "call yomp_query_begin() first",
                       "there is no search to resume");
    }
    return run_search(query, budget, path, error);
}

yomp_status ym_query_find(yomp_query *query, const ym_request *request, const yomp_path **path,
                          yomp_error *error) {
    ym_planner_begin(&query->planner, request);
    query->has_begun = true;
    return run_search(query, YOMP_UNLIMITED, path, error);
}

yomp_status yomp_query_find(yomp_query *query, const yomp_path_def *def, const yomp_path **path,
                            yomp_error *error) {
    YM_REQUIRE(query);
    YM_REQUIRE(path);
    ym_request request;
    YM_TRY(ym_read_request(query->world, def, &request, error));
    return ym_query_find(query, &request, path, error);
}

yomp_path *ym_query_take_path(yomp_query *query, yomp_outcome outcome) {
    query->has_begun = false;
    ym_path_reset(&query->planner.path, outcome, "");
    return &query->planner.path;
}

yomp_status yomp_query_price_line(yomp_query *query, const yomp_path_def *def,
                                  const yomp_vec2 *points, uint32_t count, const yomp_path **path,
                                  yomp_error *error) {
    YM_REQUIRE(query);
    YM_REQUIRE(path);
    ym_request request;
    YM_TRY(ym_read_request(query->world, def, &request, error));
    YM_TRY(ym_check_line(query->world, points, count, error));
    yomp_path *line = ym_query_take_path(query, YOMP_PATH_FOUND);
    for (uint32_t i = 0; i < count; i++)
        YM_APPEND(&query->memory, line->points, points[i]);
    ym_path_tally_exact(line, query->world, &query->planner.tracer, request.mover);
    return ym_query_answer(query, path, error);
}

yomp_status yomp_query_nearest_free(yomp_query *query, yomp_vec2 point, double radius,
                                    yomp_vec2 *nearest, bool *found, yomp_error *error) {
    YM_REQUIRE(query);
    YM_REQUIRE(nearest);
    YM_REQUIRE(found);
    YM_TRY(ym_check_place(query->world, point, "point", error));
    YM_TRY(ym_check_extent(query->world, radius, "radius", error));
    *found = ym_nearest_free(query->world, point, radius, point, nearest);
    return YOMP_OK;
}

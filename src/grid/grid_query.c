/* The query object: it checks what it is asked, picks a search, and keeps the answer. */
#include "grid/grid_query.h"

#include "base/abi.h"
#include "base/error.h"
#include "grid/line.h"

/* Hub labels answer for one target at a time. For more than this, jumping is quicker. */
enum { MOST_HUB_TARGETS = 16 };

void yomp_grid_path_def_init(yomp_path_def *def, size_t struct_size, const yomp_grid *grid) {
    yomp_path_def defaults = yomp_default_path_def(NULL);
    if (grid) defaults.radius = grid->radius;
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

void yomp_grid_search_def_init(yomp_grid_search_def *def, size_t struct_size) {
    yomp_grid_search_def defaults;
    memset(&defaults, 0, sizeof defaults);
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

yomp_status yomp_grid_query_create(const yomp_grid *grid, const yomp_allocator *allocator,
                                   yomp_grid_query **query, yomp_error *error) {
    YM_REQUIRE(query);
    *query = NULL;
    YM_REQUIRE(grid);
    ym_memory memory = ym_memory_make(allocator ? allocator : &grid->memory.allocator);
    yomp_grid_query *made = (yomp_grid_query *)ym_allocate(&memory, sizeof *made);
    if (!made) return YM_OUT_OF_MEMORY(error);
    made->memory = memory;
    made->grid = grid;
    *query = made;
    return YOMP_OK;
}

void yomp_grid_query_destroy(yomp_grid_query *query) {
    if (!query) return;
    ym_memory *memory = &query->memory;
    YM_RELEASE(memory, query->request.goals);
    ym_wide_floors_release(&query->wide, memory);
    YM_RELEASE(memory, query->ends.targets);
    ym_aim_release(&query->aim, memory);
    ym_steps_release(&query->steps, memory);
    ym_jumps_release(&query->jumps, memory);
    ym_hub_search_release(&query->hubs, memory);
    YM_RELEASE(memory, query->route);
    YM_RELEASE(memory, query->turns);
    ym_path_release(&query->path, memory);
    ym_free(memory, query, sizeof *query);
}

static yomp_status read_grid_trip(const yomp_grid *grid, const yomp_path_def *def,
                                  yomp_path_def *trip, yomp_error *error) {
    if (def && def->struct_size == sizeof *def) {
        *trip = *def;
    } else {
        *trip = yomp_default_grid_path_def(grid);
        YM_TRY(ym_read_def(trip, sizeof *trip, def, "yomp_path_def", error));
    }
    YM_TRY(ym_check_point(trip->from, "the start (from)", error));
    YM_TRY(ym_check_point(trip->to, "the goal (to)", error));
    YM_TRY(ym_check_not_negative(trip->to_size.x, "the goal's width (to_size.x)", error));
    YM_TRY(ym_check_not_negative(trip->to_size.y, "the goal's height (to_size.y)", error));
    return ym_check_not_negative(trip->radius, "radius", error);
}

static yomp_status read_grid_search(const yomp_grid_search_def *def, yomp_grid_search_def *search,
                                    yomp_error *error) {
    memset(search, 0, sizeof *search);
    if (!def) return YOMP_OK;
    YM_TRY(ym_read_def(search, sizeof *search, def, "yomp_grid_search_def", error));
    YM_TRY(ym_check_not_negative(search->range, "range", error));
    if (search->points < YOMP_POINTS_TURNS || search->points > YOMP_POINTS_SMOOTH) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass a YOMP_POINTS_", "points is %ld",
                       (long)search->points);
    }
    if (search->goal_count > 0) YM_REQUIRE(search->goals);
    for (uint32_t i = 0; i < search->goal_count; i++)
        YM_TRY(ym_check_point(search->goals[i], "one of the goals", error));
    return YOMP_OK;
}

static void take_grid_trip(const yomp_grid *grid, const yomp_path_def *trip,
                           ym_grid_request *request) {
    request->from = ym_tiling_local(&grid->tiling, trip->from);
    request->goal_size = trip->to_size;
    request->radius = trip->radius - grid->margin;
    request->footprint = ym_grid_footprint(grid, trip->radius);
    request->partial = trip->partial;
}

yomp_status yomp_grid_query_begin(yomp_grid_query *query, const yomp_path_def *def,
                                  const yomp_grid_search_def *search, yomp_error *error) {
    YM_REQUIRE(query);
    yomp_path_def trip;
    yomp_grid_search_def extras;
    YM_TRY(read_grid_trip(query->grid, def, &trip, error));
    YM_TRY(read_grid_search(search, &extras, error));
    if (extras.goal_count == 0) {
        extras.goals = &trip.to;
        extras.goal_count = 1;
    }
    ym_grid_request *request = &query->request;
    if (!YM_RESIZE(&query->memory, request->goals, extras.goal_count)) {
        ym_was_refused(&query->memory);
        return YM_OUT_OF_MEMORY(error);
    }
    for (uint32_t i = 0; i < request->goals.count; i++)
        request->goals.items[i] = ym_tiling_local(&query->grid->tiling, extras.goals[i]);
    take_grid_trip(query->grid, &trip, request);
    request->range = extras.range;
    request->points = extras.points;
    ym_path_reset(&query->path, YOMP_PATH_SEARCHING, "");
    query->path.radius = trip.radius;
    query->path.marker = query->grid->tiling.size.x / 8;
    query->phase = YM_GRID_ASKED;
    return YOMP_OK;
}

static const ym_target *target_at(const ym_grid_ends *ends, ym_grid_spot spot) {
    for (uint32_t i = 0; i < ends->targets.count; i++) {
        if (ends->targets.items[i].spot == spot) return &ends->targets.items[i];
    }
    return NULL;
}

/* From `route`, which is empty if there is no way. */
static void answer_grid_query(yomp_grid_query *query, uint64_t work) {
    const ym_grid_ends *ends = &query->ends;
    yomp_path *path = &query->path;
    if (query->memory.refused) return;
    ym_path_reset(path, ends->outcome, ends->reason);
    path->info.work = work;
    query->phase = YM_GRID_ANSWERED;
    if (query->route.count == 0) return;
    const ym_target *target = target_at(ends, query->route.items[0]);
    query->goal = target->goal;
    path->info.start_moved = ends->start_moved;
    path->info.goal_moved = target->moved;
    ym_write_grid_path(query->ground, &query->request, &query->route, &query->turns, path,
                       &query->memory);
}

static void start_grid_search(yomp_grid_query *query) {
    ym_memory *memory = &query->memory;
    ym_grid_ends *ends = &query->ends;
    const ym_prepared *prepared = ym_prepared_for(query->grid, query->request.footprint);
    bool goes_on = query->phase == YM_GRID_REWOUND && query->edits_seen == query->grid->edit_count;
    if (goes_on && !query->began_prepared) prepared = NULL;
    if (!goes_on) query->work_so_far = 0;
    query->began_prepared = prepared != NULL;
    query->edits_seen = query->grid->edit_count;
    query->route.count = query->goal = 0;
    query->ground = ym_floor_for(query->grid, query->request.footprint, &query->wide, memory);
    if (query->ground) ym_find_end_cells(query->ground, &query->request, ends, memory);
    if (!query->ground || memory->refused) return;

    if (ends->targets.count == 0 || target_at(ends, ends->start)) {
        if (ends->targets.count > 0) YM_APPEND(memory, query->route, ends->start);
        answer_grid_query(query, 0);
    } else if (prepared && prepared->has_hubs && ends->targets.count <= MOST_HUB_TARGETS) {
        ym_hubs_find(&prepared->hubs, query->ground, ends, &query->hubs, &query->route, memory);
        answer_grid_query(query, query->hubs.work);
    } else {
        ym_aim *aim = &query->aim;
        ym_aim_begin(aim, query->ground, ends, prepared ? prepared->bearings.items : NULL);
        query->phase = ym_can_jump(query->ground) ? YM_GRID_JUMPING : YM_GRID_STEPPING;
        if (query->phase == YM_GRID_STEPPING || !ym_is_plain_jump(aim))
            ym_aim_mark_targets(aim, ends, memory);
        if (query->phase == YM_GRID_JUMPING) ym_jumps_begin(&query->jumps, aim, memory);
        if (query->phase == YM_GRID_STEPPING) ym_steps_begin(&query->steps, aim, INFINITY, memory);
    }
}

static void advance_grid_search(yomp_grid_query *query, uint32_t budget) {
    ym_memory *memory = &query->memory;
    const ym_aim *aim = &query->aim;
    const uint64_t *work =
        query->phase == YM_GRID_JUMPING ? &query->jumps.work : &query->steps.work;
    uint64_t done = *work > query->work_so_far ? *work : query->work_so_far;
    uint64_t limit = budget == YOMP_UNLIMITED ? UINT64_MAX : done + budget;
    bool is_over =
        query->phase == YM_GRID_STEPPING ? ym_steps_resume(&query->steps, aim, limit, memory)
        : ym_is_plain_jump(aim)          ? ym_jumps_resume_plain(&query->jumps, aim, limit, memory)
                                         : ym_jumps_resume_any(&query->jumps, aim, limit, memory);
    if (!is_over || memory->refused) {
        ym_path_reset(&query->path, YOMP_PATH_SEARCHING, "");
        query->path.info.work = *work;
        if (!memory->refused) query->work_so_far = *work;
        return;
    }
    if (query->phase == YM_GRID_JUMPING) ym_jumps_trace(&query->jumps, &query->route, memory);
    if (query->phase == YM_GRID_STEPPING) ym_steps_trace(&query->steps, aim, &query->route, memory);
    answer_grid_query(query, *work);
}

yomp_status yomp_grid_query_resume(yomp_grid_query *query, uint32_t budget, const yomp_path **path,
                                   yomp_error *error) {
    YM_REQUIRE(path);
    *path = NULL;
    YM_REQUIRE(query);
    if (query->phase == YM_GRID_IDLE) {
        return YM_FAIL(error, YOMP_ERROR_STATE, "call yomp_grid_query_begin() first",
                       "the query has no search to resume");
    }
    bool was_under_way = ym_grid_search_is_under_way(query);
    if (query->phase <= YM_GRID_REWOUND || query->edits_seen != query->grid->edit_count)
        start_grid_search(query);
    if (query->phase != YM_GRID_ANSWERED && !query->memory.refused)
        advance_grid_search(query, budget);
    if (ym_was_refused(&query->memory)) {
        query->phase = was_under_way ? YM_GRID_REWOUND : YM_GRID_ASKED;
        ym_path_reset(&query->path, YOMP_PATH_SEARCHING, "");
        return YM_OUT_OF_MEMORY(error);
    }
    *path = &query->path;
    return YOMP_OK;
}

yomp_status yomp_grid_query_find(yomp_grid_query *query, const yomp_path_def *def,
                                 const yomp_grid_search_def *search, const yomp_path **path,
                                 yomp_error *error) {
    YM_REQUIRE(path);
    *path = NULL;
    YM_TRY(yomp_grid_query_begin(query, def, search, error));
    return yomp_grid_query_resume(query, YOMP_UNLIMITED, path, error);
}

uint32_t yomp_grid_query_goal(const yomp_grid_query *query) {
    return query && query->phase == YM_GRID_ANSWERED ? query->goal : 0;
}

static uint32_t list_reached_cells(const yomp_grid_query *query, double most_cost, ym_list list) {
    const ym_tiling *tiling = query->ground->tiling;
    yomp_vec2 offset = ym_footprint_offset(tiling, query->request.footprint);
    uint32_t count = 0;
    for (uint32_t i = 0; i < query->steps.reached.count; i++) {
        uint32_t index = query->steps.reached.items[i];
        ym_grid_spot spot = ym_index_spot(query->ground, index);
        ym_grid_spot previous = ym_steps_previous(&query->steps, &query->aim, spot);
        yomp_vec2 center = ym_tiling_center(tiling, ym_spot_x(spot), ym_spot_y(spot));
        yomp_reached_cell cell = {ym_cell_of(ym_spot_x(spot), ym_spot_y(spot)),
                                  ym_cell_of(ym_spot_x(previous), ym_spot_y(previous)),
                                  ym_tiling_global(tiling, ym_add(center, offset)),
                                  query->steps.costs.items[index]};
        if (cell.cost <= most_cost) ym_list_put(list, count++, &cell, sizeof cell);
    }
    return count;
}

yomp_status yomp_grid_query_reach(yomp_grid_query *query, const yomp_path_def *def,
                                  double most_cost, yomp_reached_cell *cells, uint32_t capacity,
                                  size_t stride, uint32_t *count, yomp_error *error) {
    YM_REQUIRE(count);
    *count = 0;
    YM_REQUIRE(query);
    yomp_path_def trip;
    YM_TRY(read_grid_trip(query->grid, def, &trip, error));
    YM_TRY(ym_check_not_negative(most_cost, "most_cost", error));
    /* Ten cells of 0.1 are within a budget of 1, though as floats they come to a little more. */
    most_cost *= 1 + 1e-7;
    ym_memory *memory = &query->memory;
    take_grid_trip(query->grid, &trip, &query->request);
    query->phase = YM_GRID_IDLE;
    query->ground = ym_floor_for(query->grid, query->request.footprint, &query->wide, memory);
    bool fits =
        query->ground && ym_find_start_cell(query->ground, &query->request, &query->ends, memory);
    if (fits) {
        ym_aim_begin(&query->aim, query->ground, &query->ends, NULL);
        if (ym_aim_mark_targets(&query->aim, &query->ends, memory) &&
            ym_steps_begin(&query->steps, &query->aim, most_cost, memory))
            ym_steps_resume(&query->steps, &query->aim, UINT64_MAX, memory);
    }
    if (ym_was_refused(memory)) return YM_OUT_OF_MEMORY(error);
    *count = fits ? list_reached_cells(query, most_cost, ym_list_of(cells, capacity, stride)) : 0;
    return YOMP_OK;
}
